name: Upload an artifact
description: Stands in for actions/upload-artifact, with a folder under $STAND_IN_SERVER.
inputs:
  name: { description: As in the original. }
  path: { description: As in the original. }
  if-no-files-found: { description: As in the original. }
runs:
  using: composite
  steps:
    - shell: bash
      env:
        NAME: ${{ inputs.name }}
        FOLDER: ${{ inputs.path }}
      run: cp -R "$FOLDER" "$STAND_IN_SERVER/artifact-$NAME"
