# The watchdog, on a schedule of its own. Nothing on GitHub can report that this workflow no longer runs, so it pings a
# monitor elsewhere, which raises its own alarm when the pings stop. Put the monitor's address in the secret PING_URL.
#
# stopline.yml:
#   facets:
#     data: data
#   watchdog:
#     workflow: scraper.yml
name: Watchdog

on:
  schedule:
    - cron: '47 */3 * * *'
  workflow_dispatch:

permissions: {}

jobs:
  watch:
    permissions:
      contents: read
      actions: read # the watched workflow's runs
      issues: write # the standing issue
    uses: OWNER/stopline/.github/workflows/watchdog.yml@v2

  # Only after a pass: a watchdog that cannot write its issue is then noticed too.
  ping:
    needs: [watch]
    runs-on: ubuntu-latest
    steps:
      - run: curl --fail --silent --show-error --max-time 10 --retry 3 --output /dev/null "$PING_URL"
        env:
          PING_URL: ${{ secrets.PING_URL }}
