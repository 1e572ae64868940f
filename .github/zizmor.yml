rules:
  unpinned-uses:
    config:
      # GitHub's own actions, and Stopline in its examples, go by their major tag. Any other needs a commit.
      policies:
        actions/*: ref-pin
        OWNER/stopline/*: ref-pin
  secrets-outside-env:
    # The examples' secrets are the addresses of a ping and a chat, which are not worth a deployment environment.
    # The release's token is read by one job, which only a published release starts.
    # A token that reads an upstream deploys nothing, and a called workflow cannot choose its caller's environment.
    ignore: [chat.yml, derive.yml, guard.yml, status.yml, watchdog.yml, release.yml]
