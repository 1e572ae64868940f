name: Deploy a site
description: Stands in for actions/deploy-pages. It lists the site's files, and prints its badge's text.
runs:
  using: composite
  steps:
    - shell: bash
      run: cd "$STAND_IN_SERVER/artifact-github-pages" && echo Deployed * && grep -o '<title>[^<]*' badge.svg
