# Users follow a major tag such as v1. Publishing the release v1.4.0 moves it there.
name: Release

on:
  release:
    types: [released]

permissions: {}

concurrency: release

jobs:
  major-tag:
    name: Move the major tag
    runs-on: ubuntu-latest
    permissions:
      contents: write # the tag
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: true # for the push
          # GitHub may refuse GITHUB_TOKEN when the tag moves across a change to a workflow file.
          token: ${{ secrets.RELEASE_TOKEN || github.token }}

      - name: Move it, unless a later version has it
        env:
          TAG: ${{ github.event.release.tag_name }}
        run: |
          if [[ "$TAG" != "v$(jq --raw-output .version package.json)" ]]; then
            echo '::error::The tag is not the version in package.json.'
            exit 1
          fi
          major=${TAG%%.*}
          newest=$(git tag --list --sort=version:refname | grep --extended-regexp "^$major\.[0-9]+\.[0-9]+$" | tail -n 1)
          if [[ "$TAG" != "$newest" ]]; then
            echo "::notice::$major stays where it is, since the newest version is $newest."
            exit 0
          fi
          git push --force origin "$TAG^{commit}:refs/tags/$major"
