# A scraper that commits. Stopline stands between the two, so an error page is never committed as data, and a source
# that has brought nothing new for two days turns the run red. It needs no policy file.
name: Scrape

on:
  schedule:
    - cron: '17 */6 * * *'
  workflow_dispatch:

permissions: {}

concurrency: scrape

jobs:
  scrape:
    runs-on: ubuntu-latest
    permissions:
      contents: write # the commit
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: true # for the push

      - run: ./scripts/scrape

      - uses: OWNER/stopline@v1
        with:
          facets: data
          max-age: 48h
          # Without this, stale data would block the very commit that cures it.
          uncommitted: true

      - name: Commit what is new
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          git add data
          git diff --cached --quiet || git commit --message 'Update the data'
          git push
