import type { KindTable } from './kind-info.js';

/** What can be wrong with the policy, and with GitHub. */
export const PLATFORM_KINDS = {
  'structure/policy': {
    meaning: 'The policy or a setting is not valid, so nothing was checked.',
    causes: 'A mistyped key, a malformed value, or nothing to check.',
    remedy: 'Correct it at the place that the message names.',
  },
  'input/policy-weakened': {
    meaning: 'A pull request makes the policy demand less.',
    causes: 'A stage or a source is being retired, or a check is being silenced.',
    remedy: 'Have a reviewer confirm that this is meant.',
    severity: 'warning',
    waivable: false,
  },
  'input/quarantined': {
    meaning: 'Quarantine kept uncommitted changes out of the commit.',
    causes: 'A file stops the line, or must be committed together with one that does.',
    remedy: 'Read the copies to see what the source sent. The next good version is committed as usual.',
    severity: 'notice',
  },
  'system/not-quarantined': {
    meaning: 'A bad file could not be set aside, so it was left as it is, and a commit is not safe.',
    causes: 'A full disk, permissions, a link in the way, or another process that is writing the file or the index.',
    remedy: 'Commit nothing. Remove the cause that the message names, and run again.',
    waivable: false,
  },
  'stage/failing-runs': {
    meaning: 'The watched workflow has failed several times in a row.',
    causes: 'Whatever its logs say.',
    remedy: 'Read the log of its last run, and fix the cause.',
  },
  'stage/no-recent-success': {
    meaning: 'The watched workflow has not succeeded within max-success-age.',
    causes: 'It keeps failing, or its schedule no longer fires.',
    remedy: 'Run it by hand, and check its schedule.',
  },
  'stage/no-runs': {
    meaning: 'The watched workflow has no completed run on its branch.',
    causes: 'It has no trigger for that branch, or the branch is mistyped.',
    remedy: 'Run the workflow, or correct watchdog.branch.',
  },
  'stage/workflow-disabled': {
    meaning: 'The watched workflow is disabled.',
    causes: 'Someone disabled it, or GitHub did, after 60 days without activity in a public repository.',
    remedy: 'Enable it on the Actions tab.',
  },
  'system/github-api': {
    meaning: "GitHub's API could not be read.",
    causes: 'A missing permission, a mistyped workflow, a rate limit or an outage.',
    remedy: 'Give the job actions: read and issues: write, and check watchdog.workflow.',
    waivable: false,
  },
  'sender/github-api': {
    meaning: 'The alarm could not be written to GitHub.',
    causes: 'A missing permission, issues that are turned off, a rate limit or an outage.',
    remedy: 'Give the job issues: write, and turn issues on for the repository.',
  },
} satisfies KindTable;
