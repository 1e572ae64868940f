# The consumer. Its derive job does not start while the producer is stale or broken.
name: Derive

on:
  schedule:
    - cron: '23 7 * * *'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  guard:
    uses: OWNER/stopline/.github/workflows/guard.yml@v2
    with:
      upstream-repository: acme/producer
    secrets:
      token: ${{ secrets.PRODUCER_TOKEN }} # only for a private producer

  derive:
    needs: [guard]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/checkout@v7
        with:
          repository: acme/producer
          path: upstream
          token: ${{ secrets.PRODUCER_TOKEN || github.token }}
          persist-credentials: false
      - run: node derive.mjs
