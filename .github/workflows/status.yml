# Makes the status page, and publishes it as the repository's GitHub Pages site. See docs/github.md.
name: Status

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
        description: Show only these facets, upstreams and publications.
        type: string
      since:
        description: The start of the history, as a date or a duration. By default 90d.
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
        value: ${{ jobs.make.outputs.verdict }}
      url:
        description: The address of the page.
        value: ${{ jobs.deploy.outputs.url }}

permissions: {}

jobs:
  make:
    name: Make the page
    runs-on: ${{ inputs.runs-on }}
    permissions:
      contents: read
    # The fallback is for a job that fails before Stopline runs.
    outputs:
      verdict: ${{ steps.stopline.outputs.verdict || 'stop' }}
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

      - name: Make the page
        id: stopline
        uses: ./.git/stopline
        # A caller's env does not reach a called workflow. Its vars do.
        env:
          STOPLINE_MAX_AGE: ${{ vars.STOPLINE_MAX_AGE }}
          WATCHDOG_MAX_CORPUS_AGE_HOURS: ${{ vars.WATCHDOG_MAX_CORPUS_AGE_HOURS }}
        with:
          mode: status
          config: ${{ inputs.config }}
          facets: ${{ inputs.facets }}
          subjects: ${{ inputs.subjects }}
          since: ${{ inputs.since }}
          working-directory: ${{ inputs.working-directory }}

      - name: Upload the page
        uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ steps.stopline.outputs.status-page }}

  # A job of its own, so that what reads the data has no right to publish.
  deploy:
    name: Publish the page
    needs: [make]
    runs-on: ${{ inputs.runs-on }}
    permissions:
      pages: write # the deployment
      id-token: write # proves to Pages which workflow deploys
    concurrency: stopline-status
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    outputs:
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - name: Publish the page
        id: deployment
        uses: actions/deploy-pages@v5
