# Sends the verdict to a chat when the line stops. Put the address of a Slack or Mattermost incoming webhook in the
# secret CHAT_WEBHOOK_URL.
name: Tell the chat

on:
  schedule:
    - cron: '17 7 * * *'
  workflow_dispatch:

permissions: {}

jobs:
  check:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - id: stopline
        uses: OWNER/stopline@v2
        with:
          facets: data

      # The headline can hold file names. So it reaches the shell in a variable, jq writes the JSON, and the signs that
      # make a link or a mention are escaped.
      - name: Tell the chat
        if: ${{ failure() }}
        env:
          HEADLINE: ${{ steps.stopline.outputs.headline || 'The job failed before Stopline gave a verdict' }}
          RUN_URL: ${{ github.server_url }}/${{ github.repository }}/actions/runs/${{ github.run_id }}
          CHAT_WEBHOOK_URL: ${{ secrets.CHAT_WEBHOOK_URL }}
        shell: bash
        run: |
          jq --null-input '
            env.HEADLINE | gsub("&"; "&amp;") | gsub("<"; "&lt;") | gsub(">"; "&gt;") | gsub("@"; "@\u200b")
            | {text: "\(.)\n\(env.RUN_URL)"}' |
            curl --fail --silent --show-error --max-time 10 --retry 3 --output /dev/null \
              --header 'Content-Type: application/json' --data-binary @- "$CHAT_WEBHOOK_URL"
