# Checks out the caller's repository and runs Stopline on it. See docs/github.md.
name: Guard

on:
  workflow_call:
    inputs:
      config:
        description: The policy file.
        type: string
      facets:
        description: Paths or globs to watch, added to the policy's facets.
        type: string
      max-age:
        description: The default age limit.
        type: string
      expected-stages:
        description: The stages that must exist, written out.
        type: string
      declared-stages:
        description: The stages that the pipeline says it has.
        type: string
      stage-results:
        description: The value of toJSON(needs).
        type: string
      run-records:
        description: Globs of run records.
        type: string
      manifests:
        description: Globs of manifests, checksum lists or data packages.
        type: string
      root:
        description: Where the paths inside those run records and manifests start, such as the artifact's folder.
        type: string
      guards:
        description: Run only these guards.
        type: string
      subjects:
        description: Check only these facets, upstreams and publications.
        type: string
      fail-on:
        description: One of error (the default), warning and never.
        type: string
      artifact:
        description: An artifact of this run to download first, such as one that holds run records. It must exist.
        type: string
      artifact-path:
        description: Where the artifact's files go, from the repository's root.
        type: string
        default: .
      working-directory:
        description: The folder in which paths start.
        type: string
      ref:
        description: What to check out. By default the commit that started the run, which lacks what earlier jobs pushed.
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
        description: Fetch Git LFS files.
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
        description: Reads upstream-repository, if that is private.
        required: false
    outputs:
      verdict:
        description: One of pass, warn and stop.
        value: ${{ jobs.guard.outputs.verdict }}
      headline:
        description: One line that says what was found.
        value: ${{ jobs.guard.outputs.headline }}
      error-classes:
        description: A JSON array of the classes that have errors.
        value: ${{ jobs.guard.outputs.error-classes }}
      stale-facets:
        description: A JSON array of the facets that are stale or of unknown age.
        value: ${{ jobs.guard.outputs.stale-facets }}
      missing-stages:
        description: A JSON array of the expected stages that are absent.
        value: ${{ jobs.guard.outputs.missing-stages }}
      passed:
        description: A JSON array of the subjects that every applicable guard checked without error.
        value: ${{ jobs.guard.outputs.passed }}

# Asking for more would keep this workflow from starting for every caller that grants less.
permissions:
  contents: read

jobs:
  guard:
    name: Stopline
    runs-on: ${{ inputs.runs-on }}
    # The fallbacks are for a job that fails before Stopline runs.
    outputs:
      verdict: ${{ steps.stopline.outputs.verdict || 'stop' }}
      headline: ${{ steps.stopline.outputs.headline || 'The job failed before Stopline gave a verdict' }}
      error-classes: ${{ steps.stopline.outputs.error-classes || '[]' }}
      stale-facets: ${{ steps.stopline.outputs.stale-facets || '[]' }}
      missing-stages: ${{ steps.stopline.outputs.missing-stages || '[]' }}
      passed: ${{ steps.stopline.outputs.passed || '[]' }}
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

      # By name, since a pattern that matches nothing succeeds, and an older record would then be judged.
      - name: Download the artifact
        if: ${{ inputs.artifact }}
        uses: actions/download-artifact@v8
        with:
          name: ${{ inputs.artifact }}
          path: ${{ inputs.artifact-path }}

      - name: Check
        id: stopline
        uses: ./.git/stopline
        # A caller's env does not reach a called workflow. Its vars do.
        env:
          STOPLINE_MAX_AGE: ${{ vars.STOPLINE_MAX_AGE }}
          WATCHDOG_MAX_CORPUS_AGE_HOURS: ${{ vars.WATCHDOG_MAX_CORPUS_AGE_HOURS }}
        with:
          config: ${{ inputs.config }}
          facets: ${{ inputs.facets }}
          max-age: ${{ inputs.max-age }}
          expected-stages: ${{ inputs.expected-stages }}
          declared-stages: ${{ inputs.declared-stages }}
          stage-results: ${{ inputs.stage-results }}
          run-records: ${{ inputs.run-records }}
          manifests: ${{ inputs.manifests }}
          root: ${{ inputs.root }}
          guards: ${{ inputs.guards }}
          subjects: ${{ inputs.subjects }}
          fail-on: ${{ inputs.fail-on }}
          working-directory: ${{ inputs.working-directory }}
