name: Checkout
description: Stands in for actions/checkout, with a real shallow clone of a repository under $STAND_IN_SERVER.
inputs:
  repository: { description: As in the original. }
  ref: { description: As in the original. }
  path: { description: As in the original. }
  fetch-depth: { description: As in the original., default: '1' }
  sparse-checkout: { description: As in the original. }
runs:
  using: node24
  main: index.cjs
