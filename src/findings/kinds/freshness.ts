import type { KindTable } from './kind-info.js';

export const FRESHNESS_KINDS = {
  'freshness/stale': {
    meaning: 'A facet, or a file in it that came like clockwork, has had no new content for longer than its limit.',
    causes: 'The source froze, a token expired, or the job that fetches it swallows its errors or no longer runs.',
    remedy:
      'Find out why the job that writes it brings nothing new. If the source is quiet on purpose, add a waiver or raise its max-age.',
  },
  'freshness/aging': {
    meaning: 'Data is past its warn-age, and not yet stale.',
    causes: 'A late or missed delivery.',
    remedy: 'Look at the job that writes it before it stops the line.',
    severity: 'warning',
  },
  'freshness/quiet': {
    meaning:
      'A file that changes irregularly has been silent for far longer than ever, while its producer still delivers.',
    causes: 'Its source is quiet or has ended, or the step that fetches it no longer finds anything new.',
    remedy: 'Look at the source, and at the step that writes this file.',
    severity: 'warning',
  },
  'freshness/missing': {
    meaning: 'A path of a facet matches no file, or the facet never had content.',
    causes: 'The path is mistyped, or the files were moved, deleted, ignored by git or never committed.',
    remedy: 'Correct the path, or run the job that writes these files and commit them.',
  },
  'freshness/unproven': {
    meaning: 'HEAD has no parent, so every file looks as new as the last push.',
    causes: 'A data branch is force-pushed as a single commit, or the repository is new.',
    remedy: "Give the facet records.timestamp and records.max-age, or a heartbeat. Or keep the branch's history.",
    severity: 'warning',
  },
  'freshness/old-records': {
    meaning: 'The newest timestamp in a file is older than records.max-age.',
    causes: 'The source serves a frozen copy, and the job commits it again.',
    remedy: 'Find out why the source gives no newer records.',
  },
  'freshness/old-run': {
    meaning: 'The newest run is older than its age limit.',
    causes: 'The schedule stopped, or later runs died before they wrote a record.',
    remedy: 'Run the producer again, and find out why it stopped.',
  },
  'freshness/source': {
    meaning: 'dbt found a source stale.',
    causes: 'Its loader stopped.',
    remedy: 'Fix the job that loads this source.',
  },
  'input/nothing-to-ignore': {
    meaning: 'A name under ignore-fields is in none of the files, so a change of timestamp may count as new data.',
    causes: 'The name is mistyped, or the producer renamed or dropped the field.',
    remedy: 'Write the name as the files have it, or remove it from the policy.',
  },
  'integrity/future-date': {
    meaning: 'A commit, a run, a record or a generation is dated in the future, so its age means nothing.',
    causes: 'A wrong clock, a local time written as UTC, or a --now that lies in the past.',
    remedy: 'Correct the clock or the zone of whatever wrote it, and have it write again.',
  },
  'system/git-history': {
    meaning: 'The history that a check needs is out of reach.',
    causes:
      'The clone is shallow and its remote cannot be reached, fetch-history is false, a submodule is not checked out, or there is no .git.',
    remedy: 'Let Stopline fetch (a token with contents: read), or check out with fetch-depth: 0.',
  },
} satisfies KindTable;
