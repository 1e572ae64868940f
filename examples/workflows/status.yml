# The status page, on GitHub Pages. In the repository's settings, under Pages, set the source to GitHub Actions.
# It replaces the whole site. It has a schedule of its own, so that it still runs when the scraper does not.
#
# stopline.yml:
#   title: Shop prices
#   facets:
#     data: data
name: Status page

on:
  schedule:
    - cron: '37 */6 * * *'
  workflow_dispatch:

permissions: {}

jobs:
  status:
    permissions:
      contents: read
      pages: write # the deployment
      id-token: write # proves to Pages which workflow deploys
    uses: OWNER/stopline/.github/workflows/status.yml@v2
