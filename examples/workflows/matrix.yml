# One job for each source. A broken source turns its own job red, and the healthy ones are still published.
#
# stopline.yml:
#   facets:
#     prices: { paths: data/prices, max-age: 24h }
#     rates: { paths: data/rates, max-age: 3d }
name: Publish

on:
  schedule:
    - cron: '37 7 * * *'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  publish:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        source: [prices, rates]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: OWNER/stopline@v2
        with:
          subjects: ${{ matrix.source }}

      - run: ./scripts/publish "$SOURCE"
        env:
          SOURCE: ${{ matrix.source }}
