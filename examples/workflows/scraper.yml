# A scraper that commits. Stopline stands between the two: an error page is set aside, the good files are committed, and
# then the run turns red. So does a source that has brought nothing new for two days. It needs no policy file.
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

      - id: stopline
        uses: OWNER/stopline@v2
        with:
          mode: quarantine
          facets: data
          max-age: 48h

      - name: Commit what is new
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          git add data
          git diff --cached --quiet || git commit --message 'Update the data'
          git push

      - name: Keep what was set aside
        if: always() && steps.stopline.outputs.quarantine != ''
        uses: actions/upload-artifact@v7
        with:
          name: quarantine
          path: ${{ steps.stopline.outputs.quarantine }}
          if-no-files-found: ignore
