name: Upload a site
description: Stands in for actions/upload-pages-artifact, with a folder under $STAND_IN_SERVER.
inputs:
  path: { description: As in the original. }
runs:
  using: composite
  steps:
    - shell: bash
      env:
        FOLDER: ${{ inputs.path }}
      run: cp -R "$FOLDER" "$STAND_IN_SERVER/artifact-github-pages"
