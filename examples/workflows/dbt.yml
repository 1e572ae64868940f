# dbt is green when its selector no longer matches a model, and when no source has a freshness rule. Stopline is not.
#
# stopline.yml:
#   upstreams:
#     sources:
#       run-records: target/sources.json
#       # dbt leaves a source whose query failed out of the file.
#       expected-stages: [source.shop.raw.orders]
#     models:
#       run-records: target/run_results.json
#       expected-stages: [stg_orders, orders]
name: dbt

on:
  schedule:
    - cron: '41 4 * * *'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - run: pipx install dbt-duckdb --include-deps

      - run: dbt source freshness

      - run: dbt build --select tag:daily

      - uses: OWNER/stopline@v2
        # Also after a failure, so that the report says what failed.
        if: ${{ !cancelled() }}

      - run: ./scripts/publish
