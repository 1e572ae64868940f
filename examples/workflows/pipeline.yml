# A pipeline of several jobs. The first guard keeps derive from starting after a lost stage, a bad run or stale data.
# The second is the one check to require: "all-stages / Stopline". It needs no policy file.
name: Pipeline

on:
  schedule:
    - cron: '23 5 * * *'
  pull_request:

permissions:
  contents: read

jobs:
  fetch:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # It leaves a run record in runs/.
      - run: ./scripts/fetch
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: runs
          path: runs

  guard:
    needs: [fetch]
    # Also after a failure, so that the report says what failed.
    if: ${{ !cancelled() }}
    uses: OWNER/stopline/.github/workflows/guard.yml@v2
    with:
      facets: data
      expected-stages: fetch
      stage-results: ${{ toJSON(needs) }}
      artifact: runs
      artifact-path: runs
      run-records: runs/*.json

  derive:
    needs: [guard]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: ./scripts/derive

  all-stages:
    needs: [fetch, guard, derive]
    # GitHub counts a required check that was skipped as passed, so this one must never be.
    if: ${{ always() }}
    uses: OWNER/stopline/.github/workflows/guard.yml@v2
    with:
      expected-stages: fetch, guard, derive
      stage-results: ${{ toJSON(needs) }}
      guards: stages
