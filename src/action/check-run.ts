import * as core from '@actions/core';
import { context } from '@actions/github';
import type { Execution } from '../engine/execute.js';
import type { Finding } from '../findings/report.js';
import { toAnnotation } from '../reporters/annotations.js';
import { fit, toMarkdown } from '../reporters/markdown.js';
import { headline } from '../reporters/phrases.js';
import { plain } from '../reporters/safe-text.js';
import { Api, apiFailure } from './api.js';
import { commitToCheck, linkToRun } from './event.js';
import type { Locator } from './locator.js';

const PER_REQUEST = 50;
/** Twenty requests, out of the thousand that a workflow's token gets in an hour. */
export const MOST_ANNOTATIONS = 1000;
const LONGEST_SUMMARY = 65_535;

const LEVELS = { error: 'failure', warning: 'warning', notice: 'notice' } as const;

/** Puts the report on the commit as a check run. What it could not deliver is left for the step's own annotations. */
export async function createCheckRun(
  { report, exitCode }: Execution,
  locator: Locator,
  token?: string,
): Promise<{ delivered: Set<Finding>; notice?: string }> {
  const api = new Api(token);
  const delivered = new Set<Finding>();
  const findings = report.findings.slice(0, MOST_ANNOTATIONS);
  const output = (batch: Finding[]) => ({
    title: plain(`${report.verdict}: ${headline(report)}`).slice(0, 255),
    summary: fit(toMarkdown(report), LONGEST_SUMMARY),
    annotations: batch.map((finding) => {
      const { title, message } = toAnnotation(finding);
      const { file = '.github', line = 1 } = locator.inRepository(finding) ?? {};
      return {
        path: file,
        start_line: line,
        end_line: line,
        annotation_level: LEVELS[finding.severity],
        title,
        message,
      };
    }),
  });
  const conclusion = exitCode !== 0 ? 'failure' : report.verdict === 'pass' ? 'success' : 'neutral';
  // Of two check runs with one name only the later shows, and a matrix makes several.
  const name = ['Stopline', context.job, core.getInput('subjects')]
    .filter(Boolean)
    .join(' / ')
    .replace(/\s+/g, ' ')
    .slice(0, 100);

  try {
    let id: number | undefined;
    for (let start = 0; start === 0 || start < findings.length; start += PER_REQUEST) {
      const batch = findings.slice(start, start + PER_REQUEST);
      // It is created complete, so that a failure further on cannot leave it running for ever.
      const { data } = await api.call<{ data: { id: number } }>(({ rest: { checks } }, repo) =>
        id === undefined
          ? checks.create({
              ...repo,
              name,
              head_sha: commitToCheck(),
              status: 'completed',
              conclusion,
              details_url: linkToRun(),
              output: output(batch),
            })
          : checks.update({ ...repo, check_run_id: id, output: output(batch) }),
      );
      id = data.id;
      for (const finding of batch) delivered.add(finding);
    }
    core.info(`The findings are on the check run "${plain(name)}".`);
    return { delivered };
  } catch (error) {
    const { message, isTransient } = apiFailure(error);
    const hint = isTransient ? '' : ' It needs checks: write, which forks and Dependabot do not get.';
    return {
      delivered,
      notice: `The check run could not be ${delivered.size > 0 ? 'finished' : 'made'} (${message}), so findings are shown on this step.${hint}`,
    };
  }
}
