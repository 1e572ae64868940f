import fs from 'node:fs';
import path from 'node:path';
import type { Place } from '../findings/problem.js';
import type { Finding } from '../findings/report.js';
import { readText } from '../formats/text-file.js';
import { Checkout } from '../sources/checkout.js';
import { Folder } from '../sources/folder.js';
import { workflowFile } from './event.js';
import { lineInWorkflow } from './workflow-line.js';

/**
 * Decides where an annotation goes. What an input named has no line in the policy, so it is looked up in the workflow.
 */
export class Locator {
  private readonly workspace: string;
  private readonly root: string;
  /** Its text is empty if it was not checked out. */
  private readonly workflow?: { file: string; root: string; text: string };

  constructor(directory: string, workspace: string) {
    this.workspace = fs.realpathSync.native(workspace);
    const exists = fs.statSync(directory, { throwIfNoEntry: false })?.isDirectory();
    this.root = exists ? Checkout.around(directory).files.root : this.workspace;

    const file = workflowFile();
    if (file === undefined) return;
    // The checkout may be of another repository than the workflow's.
    const root = fs.existsSync(path.join(this.root, file)) ? this.root : this.workspace;
    this.workflow = { file, root, text: readText(new Folder(root), file).value?.text ?? '' };
  }

  /** From the repository's root, as a check run wants it. */
  inRepository(finding: Finding): Place | undefined {
    if (finding.file !== undefined) return { file: finding.file, line: finding.line };
    return this.workflow && { file: this.workflow.file, line: lineInWorkflow(this.workflow.text, finding) };
  }

  /** From the workspace, as a step's annotation wants it. */
  inWorkspace(finding: Finding): Place | undefined {
    const place = this.inRepository(finding);
    if (!place) return undefined;
    const root = finding.file === undefined && this.workflow ? this.workflow.root : this.root;
    const file = path.relative(this.workspace, path.resolve(root, place.file));
    return { ...place, file: file.split(path.sep).join('/') };
  }
}
