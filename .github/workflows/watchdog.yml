# Watches a workflow's runs and the data's age and content, and keeps one issue up to date. See docs/github.md.
name: Watchdog

on:
  workflow_call:
    # There is no max-age: the limit belongs where the guard reads it too, in the policy file or a variable.
    inputs:
      config:
        description: The policy file.
        type: string
      facets:
        description: Paths or globs to watch, added to the policy's facets.
        type: string
      subjects:
        description: Watch only these facets.
        type: string
      working-directory:
        description: The folder in which paths start.
        type: string
      ref:
        description: What to check out. By default the commit that started the run.
        type: string
      upstream-repository:
        description: Another repository on this server to check out too, as owner/name.
        type: string
      upstream-ref:
        description: Its branch, tag or commit. Without upstream-repository, one of this repository, such as a data branch.
        type: string
      upstream-path:
        description: Where it goes, from the repository's root.
        type: string
        default: upstream
      lfs:
        description: Fetch Git LFS files. Without them, their content is not watched.
        type: boolean
        default: false
      submodules:
        description: Check out submodules.
        type: boolean
        default: false
      runs-on:
        description: The runner's label.
        type: string
        default: ubuntu-latest
      stopline-repository:
        description: Where Stopline is, as owner/name. By default this workflow's own repository.
        type: string
      stopline-ref:
        description: Which Stopline to run. By default this workflow's own commit.
        type: string
    secrets:
      token:
        description: Stands in for the workflow's token, which cannot mention a team or read a private upstream-repository.
        required: false
    outputs:
      verdict:
        description: One of pass, warn and stop.
        value: ${{ jobs.watchdog.outputs.verdict }}
      headline:
        description: One line that says what was found.
        value: ${{ jobs.watchdog.outputs.headline }}
      error-classes:
        description: A JSON array of the classes that have errors.
        value: ${{ jobs.watchdog.outputs.error-classes }}
      stale-facets:
        description: A JSON array of the facets that are stale or of unknown age.
        value: ${{ jobs.watchdog.outputs.stale-facets }}

permissions: {}

jobs:
  watchdog:
    name: Stopline
    runs-on: ${{ inputs.runs-on }}
    permissions:
      contents: read
      actions: read # the watched workflow's runs
      issues: write # the standing issue
    # Two at once would each find no issue, and each open one.
    concurrency: stopline-watchdog ${{ github.workflow }} ${{ inputs.working-directory }} ${{ inputs.config }} ${{ inputs.subjects }}
    # The fallbacks are for a job that fails before Stopline runs.
    outputs:
      verdict: ${{ steps.stopline.outputs.verdict || 'stop' }}
      headline: ${{ steps.stopline.outputs.headline || 'The job failed before Stopline gave a verdict' }}
      error-classes: ${{ steps.stopline.outputs.error-classes || '[]' }}
      stale-facets: ${{ steps.stopline.outputs.stale-facets || '[]' }}
    steps:
      # Without this, actions/checkout would take an empty name for the caller's own repository.
      - name: Refuse to guess where Stopline is
        if: ${{ !(inputs.stopline-repository || job.workflow_repository) || !(inputs.stopline-ref || job.workflow_sha) }}
        run: |
          echo '::error::This server does not say where a called workflow is from. Set stopline-repository and stopline-ref.'
          exit 2

      - name: Check out the repository
        uses: actions/checkout@v7
        with:
          ref: ${{ inputs.ref }}
          lfs: ${{ inputs.lfs }}
          submodules: ${{ inputs.submodules && 'recursive' || 'false' }}
          persist-credentials: false

      # The token stays with this checkout, so that its history is fetched with it, and only from this server.
      - name: Check out the upstream
        if: ${{ inputs.upstream-repository || inputs.upstream-ref }}
        uses: actions/checkout@v7
        with:
          repository: ${{ inputs.upstream-repository || github.repository }}
          ref: ${{ inputs.upstream-ref }}
          path: ${{ inputs.upstream-path || 'upstream' }}
          token: ${{ secrets.token || github.token }}
          lfs: ${{ inputs.lfs }}
          persist-credentials: true

      # Inside .git, no pattern matches it, git does not see it, and no commit can put anything in its place.
      - name: Check out Stopline
        uses: actions/checkout@v7
        with:
          repository: ${{ inputs.stopline-repository || job.workflow_repository }}
          ref: ${{ inputs.stopline-ref || job.workflow_sha }}
          path: .git/stopline
          sparse-checkout: dist
          persist-credentials: false

      - name: Watch
        id: stopline
        uses: ./.git/stopline
        # A caller's env does not reach a called workflow. Its vars do.
        env:
          STOPLINE_MAX_AGE: ${{ vars.STOPLINE_MAX_AGE }}
          WATCHDOG_MAX_CORPUS_AGE_HOURS: ${{ vars.WATCHDOG_MAX_CORPUS_AGE_HOURS }}
        with:
          mode: watchdog
          token: ${{ secrets.token || github.token }}
          config: ${{ inputs.config }}
          facets: ${{ inputs.facets }}
          subjects: ${{ inputs.subjects }}
          working-directory: ${{ inputs.working-directory }}
