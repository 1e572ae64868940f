import fs from 'node:fs';
import path from 'node:path';
import * as core from '@actions/core';
import type { Execution } from '../commands/execute.js';
import { CLASSES } from '../findings/classes.js';
import { REPORTERS } from '../reporters/index.js';
import { alertOf } from '../reporters/phrases.js';
import { filesSetAside } from '../reporters/run-record.js';
import { plain } from '../reporters/safe-text.js';

/** A job's outputs may hold 1 MB in all. The report has the whole list. */
const MOST_LISTED = 1000;

export async function setOutputs({ report, record }: Execution, folder: string): Promise<void> {
  const saved = (name: string, content: string) => {
    fs.writeFileSync(path.join(folder, name), content);
    return path.join(folder, name);
  };
  const { verdict, findings, facets, stages, passed } = report;
  const outputs = {
    verdict,
    headline: plain(alertOf(report)),
    'error-classes': CLASSES.filter((name) =>
      findings.some((finding) => finding.class === name && finding.severity === 'error'),
    ),
    'stale-facets': facets
      .filter(({ state }) => state === 'stale' || state === 'unknown')
      .map(({ name }) => name)
      .slice(0, MOST_LISTED),
    'missing-stages': [...new Set(stages.filter(({ state }) => state === 'missing').map(({ name }) => name))],
    passed,
    'quarantined-files': filesSetAside(report).slice(0, MOST_LISTED),
    report: saved('report.json', await REPORTERS.json(report)),
    'html-report': saved('report.html', await REPORTERS.html(report)),
    'run-record': record,
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}
