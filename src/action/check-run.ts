import * as core from '@actions/core';
import { context } from '@actions/github';
import type { Execution } from '../commands/execute.js';
import type { Settings } from '../policy/settings.js';
import { toAnnotation } from '../reporters/annotations.js';
import type { Cause } from '../reporters/causes.js';
import { fit } from '../reporters/markdown-blocks.js';
import { toMarkdown } from '../reporters/markdown.js';
import { headline } from '../reporters/phrases.js';
import { plain } from '../reporters/safe-text.js';
import { counted } from '../util/text.js';
import { Api, apiFailure } from './api.js';
import { commitToCheck, linkToRun } from './event.js';
import type { Locator } from './locator.js';

const PER_REQUEST = 50;
/** Twenty requests, out of the thousand that a workflow's token gets in an hour. */
const MOST_ANNOTATIONS = 1000;
const LONGEST_SUMMARY = 65_535;

const LEVELS = { error: 'failure', warning: 'warning', notice: 'notice' } as const;

/** Puts the report on the commit as a check run. What it could not deliver is `left` for the step's own annotations. */
export async function createCheckRun(
  execution: Execution,
  causes: Cause[],
  locator: Locator,
  settings: Settings,
): Promise<{ left: Cause[]; notice?: string }> {
  const { report } = execution;
  const api = new Api(settings.get('token'));
  const name = nameOf(settings);
  const title = plain(`${report.verdict}: ${headline(report)}`).slice(0, 255);
  const summary = fit(toMarkdown(report), LONGEST_SUMMARY);
  const outputFrom = (start: number) => {
    const batch = causes.slice(start, start + PER_REQUEST);
    return { title, summary, annotations: batch.map((finding) => annotationOf(finding, locator)) };
  };

  const total = Math.min(causes.length, MOST_ANNOTATIONS);
  let sent = 0;
  try {
    // It is created complete, so that a failure further on cannot leave it running for ever.
    const run = { name, head_sha: commitToCheck(), status: 'completed', conclusion: conclusionOf(execution) } as const;
    const { data } = await api.call(({ rest }, repo) =>
      rest.checks.create({ ...repo, ...run, details_url: linkToRun(), output: outputFrom(0) }),
    );
    for (sent = PER_REQUEST; sent < total; sent += PER_REQUEST) {
      const output = outputFrom(sent);
      await api.call(({ rest }, repo) => rest.checks.update({ ...repo, check_run_id: data.id, output }));
    }
    const cap = total < causes.length ? ', which is as many as Stopline sends. The rest follow here' : '';
    core.info(`The check run "${name}" has ${counted(total, 'finding')}${cap}.`);
    return { left: causes.slice(total) };
  } catch (error) {
    const { message, isTransient } = apiFailure(error);
    const hint = isTransient ? '' : ' It needs checks: write, which forks and Dependabot do not get.';
    return {
      left: causes.slice(sent),
      notice: `The check run could not be ${sent > 0 ? 'finished' : 'made'} (${message}), so findings are shown on this step.${hint}`,
    };
  }
}

/** Of two check runs with one name only the later shows, so the name has what a matrix would vary. */
function nameOf(settings: Settings): string {
  const scope = (['working-directory', 'config', 'subjects', 'guards', 'publication'] as const).map((setting) =>
    settings.get(setting),
  );
  return plain(['Stopline', context.job, ...scope].filter(Boolean).join(' / ')).slice(0, 255);
}

function conclusionOf({ report, exitCode }: Execution): 'failure' | 'success' | 'neutral' {
  if (exitCode !== 0) return 'failure';
  return report.verdict === 'pass' ? 'success' : 'neutral';
}

function annotationOf(finding: Cause, locator: Locator) {
  const { title, message } = toAnnotation(finding);
  // The API demands a path and a line.
  const { file = '.github', line = 1 } = locator.inRepository(finding) ?? {};
  return { path: file, start_line: line, end_line: line, annotation_level: LEVELS[finding.severity], title, message };
}
