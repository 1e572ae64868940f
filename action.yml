name: Stopline
description: Stop a data pipeline that is green while broken, by a frozen source, a lost stage or a manifest that no longer matches.
author: The Stopline authors

branding:
  icon: alert-octagon
  color: red

# A default here would always beat the policy file, so settings have none.
inputs:
  facets:
    description: Paths or globs to watch, each alone or as `name=path`. Added to the policy's facets, unless it has one of that name with that path.
  max-age:
    description: The default age limit, which is a duration or `auto`. It is 48h unless set. A facet's own `max-age` is never overridden.
  uncommitted:
    description: '`true` counts new content in the working tree as changed now. `quarantine` always does.'
  config:
    description: The policy file. By default `stopline.yml` or `.github/stopline.yml`, or either with `.yaml`.
  expected-stages:
    description: The stages that must exist, written out.
  declared-stages:
    description: The stages that the pipeline says it has.
  stage-results:
    description: The value of `toJSON(needs)` or `toJSON(steps)`.
  run-records:
    description: Globs of run records. With `manifests` they make one upstream, named `upstream`.
  manifests:
    description: Globs of manifests, checksum lists or data packages.
  root:
    description: Where the paths inside those run records and manifests start, such as the folder of a downloaded artifact.
  guards:
    description: Run only these of `stages`, `freshness`, `content`, `run-record`, `manifest`, `ledger` and `publication`.
  subjects:
    description: Check only these facets, upstreams and publications, by name.
  fail-on:
    description: '`error` (the default), `warning` or `never`. It changes the exit code, not the verdict.'
  now:
    description: The clock, for tests and replays.
  fetch-history:
    description: '`true` (the default) fetches what a shallow clone lacks. `false` reports it as unknown.'
  record-to:
    description: Where Stopline writes its own run record. The Action's default is under `RUNNER_TEMP`.
  to:
    description: Where `quarantine` sets files aside, by default under `RUNNER_TEMP` in the Action. For `rollback`, the generation to go back to.
  tolerate:
    description: For `quarantine`. A file that is set aside only warns while its last good version is younger than this.
  mode:
    description: Action only. `check` (the default), `quarantine`, `watchdog`, `publish`, `rollback` or `status`.
  publication:
    description: Action only. The publication to promote, for `mode` `publish` or `rollback`.
  from:
    description: Action only. The staged folder, for `mode` `publish`.
  reason:
    description: Action only. Why, for `mode` `rollback`.
  out:
    description: Action only. The folder for the status page, for `mode` `status`. By default it is under `RUNNER_TEMP`.
  since:
    description: Action only. The start of the status page's history, as a date or a duration. `90d` unless set.
  check-run:
    description: Action only. `true` puts the findings on a check run, which needs the `checks` permission to be `write`.
  working-directory:
    description: Action only. The folder in which paths start.
  token:
    description: Action only. For the check run, the watchdog, and fetching history where the checkout kept no credential.
    default: ${{ github.token }}

outputs:
  verdict:
    description: '`pass`, `warn` or `stop`.'
  headline:
    description: One line that says what was found, for a chat message.
  error-classes:
    description: A JSON array of the classes that have errors.
  stale-facets:
    description: A JSON array of the facets that are stale or of unknown age.
  missing-stages:
    description: A JSON array of the expected stages that are absent.
  passed:
    description: A JSON array of the subjects that every applicable guard checked without error. Empty after a stage error.
  quarantined-files:
    description: A JSON array of the files that `quarantine` set aside.
  quarantine:
    description: The folder that holds those files, to upload as an artifact.
  report:
    description: The path of the JSON report.
  html-report:
    description: The path of the HTML report.
  status-page:
    description: The folder that holds the status page, for `mode` `status`.
  run-record:
    description: The path of Stopline's own run record.

runs:
  using: node24
  main: dist/action/index.js
  post: dist/action/post.js
