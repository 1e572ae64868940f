# The producer. It commits its run record also after a failure, so that consumers learn the cause.
name: Fetch

on:
  schedule:
    - cron: '23 5 * * *'
  workflow_dispatch:

permissions: {}

concurrency: fetch

jobs:
  fetch:
    runs-on: ubuntu-latest
    permissions:
      contents: write # the commit
    env:
      STOPLINE_RECORD_TO: runs/latest.json
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: true # for the push

      # Inside .git, so that it is not committed.
      - uses: actions/checkout@v7
        with:
          repository: OWNER/stopline
          ref: v2
          path: .git/stopline
          persist-credentials: false
      - run: npm install --global ./.git/stopline

      - run: stopline run --stage fetch -- python3 fetch.py "$SOURCE"
        env:
          SOURCE: ${{ vars.SOURCE }}

      - name: Commit the day's prices and the run record
        if: ${{ !cancelled() }}
        run: |
          stopline run --finish
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          git add --all
          git commit --message 'Fetch the prices'
          git push
