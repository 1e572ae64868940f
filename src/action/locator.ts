import fs from 'node:fs';
import path from 'node:path';
import { Checkout } from '../checkout/checkout.js';
import { readText } from '../checkout/documents.js';
import type { Place } from '../findings/problem.js';
import type { Finding } from '../findings/report.js';
import type { Environment } from '../policy/settings.js';

/** Decides where an annotation goes. What a setting named has no line in the policy, so it is looked up in the workflow. */
export class Locator {
  private readonly prefix: string = '';
  private readonly workflow?: { file: string; lines: string[] };

  constructor(directory: string, workspace: string, env: Environment) {
    const file = /^[^/]+\/[^/]+\/(.+?)@/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[1];
    if (!fs.statSync(directory, { throwIfNoEntry: false })?.isDirectory()) return;
    const { files } = Checkout.around(directory);
    this.prefix = path.relative(fs.realpathSync.native(workspace), files.root).split(path.sep).join('/');
    this.workflow =
      file === undefined ? undefined : { file, lines: readText(files, file).value?.text.split('\n') ?? [] };
  }

  /** From the repository's root, as a check run wants it. */
  inRepository({ file, line, subject, guard, details }: Finding): Place | undefined {
    if (file !== undefined) return { file, line };
    if (!this.workflow) return undefined;
    const { lines } = this.workflow;
    const input =
      { stages: 'expected-stages', 'run-record': 'run-records', manifest: 'manifests' }[guard as string] ?? 'facets';
    const start = lines.findIndex((text) => text.trimStart().startsWith(`${input}:`));
    const name = typeof details.stage === 'string' ? details.stage : subject;
    const named = lines.findIndex((text, index) => index >= start && text.split(/[\s,='"[\]]+/).includes(name));
    return { file: this.workflow.file, line: Math.max(start < 0 ? 0 : start, named) + 1 };
  }

  /** From the workspace, as a step's annotation wants it. */
  inWorkspace(finding: Finding): Place | undefined {
    const place = this.inRepository(finding);
    return place && { ...place, file: path.posix.join(this.prefix, place.file) };
  }
}
