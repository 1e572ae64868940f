# The steps of .ci/run, as jobs. Stopline guards them: "Required" is the one check that a branch needs to demand.
name: CI

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    name: Tests
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        node: [20, 24]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
      - run: npm cit
        env:
          KILL_POINTS: 21
      - run: npm run test:package

  checks:
    name: Checks
    strategy:
      fail-fast: false
      matrix:
        script: [static, browser, workflows]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - if: matrix.script == 'workflows'
        uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
        with:
          init-shell: none
      - run: npm ci
      - run: .ci/"$SCRIPT"
        env:
          SCRIPT: ${{ matrix.script }}

  required:
    name: Required
    if: always()
    needs: [test, checks]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./
        with:
          stage-results: ${{ toJSON(needs) }}
