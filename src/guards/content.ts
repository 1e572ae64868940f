import { isDeleted, type FacetFile, type FacetFiles, type FacetPart } from '../age/facet-files.js';
import { groupBy } from '../findings/grouping.js';
import { problem, type Problem } from '../findings/problem.js';
import { counted } from '../findings/wording.js';
import { historyProblem } from '../history/unavailable.js';
import type { Facet, RecordRules } from '../policy/policy.js';
import { hasRules } from '../policy/sections/record-rules.js';
import { formatOf } from '../records/format.js';
import { agedTogether } from '../records/newest.js';
import { compareWithHistory, needsPast } from '../records/past.js';
import type { Scan, ScanRequest } from '../records/scan.js';
import { scanEach } from '../records/scanner.js';
import type { Guard, GuardContext, SubjectResult } from './guard.js';

interface DataFile extends FacetFile {
  part: FacetPart;
  facet: Facet;
  rules: RecordRules;
  since: number;
  request: ScanRequest;
  subject: SubjectResult;
}

/** A facet's data files are data: they parse, keep their shape, and follow the record rules. */
export const content: Guard = {
  id: 'content',

  async subjects({ facetFiles }) {
    return (await facetFiles()).filter(applies).map(({ facet }) => facet.name);
  },

  async run(context) {
    const subjects: SubjectResult[] = [];
    const planned: DataFile[][] = [];
    for (const found of (await context.facetFiles()).filter(applies)) {
      const { name, optional, owner, records } = found.facet;
      const subject = { name, optional, owner, problems: [] };
      subjects.push(subject);
      if (records) planned.push(await plan(found, records, subject, context));
    }

    const scanned = await scanEach(context.scan, planned.flat());
    const files = groupBy(scanned, ({ facet }) => facet.name).flatMap((own) =>
      own[0].facet.each ? own : agedTogether(own),
    );
    for (const { scan, subject, rules } of files) subject.problems.push(...problemsOf(scan, rules));
    for (const group of groupBy(files.filter(needsPast), ({ part }) => part.prefix)) {
      for (const [{ subject }, problems] of await compareWithHistory(group[0].part.repository, group))
        subject.problems.push(...problems);
    }
    return { checked: files.length, subjects };
  },
};

/** A facet of other files, such as Markdown, has nothing to read. One with no files at all must not look checked. */
function applies(found: FacetFiles): boolean {
  const { records } = found.facet;
  if (!records) return false;
  return (
    found.unavailable !== undefined || hasRules(records) || isEmpty(found.parts) || dataFilesOf(found.parts).length > 0
  );
}

function isEmpty(parts: FacetPart[]): boolean {
  return parts.every(({ files }) => files.every(isDeleted));
}

function dataFilesOf(parts: FacetPart[]): (FacetFile & { part: FacetPart })[] {
  return parts.flatMap((part) =>
    part.files.filter((file) => formatOf(file.file) && !isDeleted(file)).map((file) => ({ ...file, part })),
  );
}

/** Opens a facet's data files. What stands in the way goes to the subject. */
async function plan(
  found: FacetFiles,
  written: RecordRules,
  subject: SubjectResult,
  context: GuardContext,
): Promise<DataFile[]> {
  const { facet } = found;
  const { problems } = subject;
  const records = {
    rules: await context.rulebook.compile(written, facet.placeOf('records', 'schema')),
    at: written.at,
  };
  if (found.unavailable !== undefined) {
    const unknown = historyProblem(`The files of ${facet.name} are unknown`, found.unavailable, facet.placeOf());
    problems.push(found.isUnborn ? nothingToRead(facet) : unknown);
    return [];
  }

  const present = dataFilesOf(found.parts);
  if (present.length === 0) problems.push(nothingToRead(facet));

  const rules = { ...written, keepShape: written.keepShape ?? written.schema === undefined };
  const since = context.now - context.band(facet.maxAge).ms;
  const opened: DataFile[] = [];
  const elsewhere: string[] = [];
  for (const file of present) {
    const { value: source, problem: unopened } = context.checkout.files.open(file.file);
    if (!unopened) opened.push({ ...file, facet, rules, since, subject, request: { source, records } });
    else if (unopened.kind === 'input/missing') elsewhere.push(file.file);
    else problems.push(unopened);
  }
  if (elsewhere.length > 0) problems.push(unlessDemanded(notCheckedOut(facet, elsewhere), written));
  return opened;
}

function problemsOf({ absence, problems }: Scan, rules: RecordRules): Problem[] {
  if (!absence) return problems;
  return [absence.kind === 'input/lfs-pointer' ? unlessDemanded(absence, rules) : absence];
}

/** Leaving data out of a checkout is a choice, and only worth a notice, unless the policy has rules for that data. */
function unlessDemanded(found: Problem, rules: RecordRules): Problem {
  return hasRules(rules) ? found : { ...found, severity: 'notice' };
}

function notCheckedOut({ name, placeOf }: Facet, files: string[]): Problem {
  return problem('input/missing', `The sparse checkout leaves out ${counted(files.length, 'data file')} of ${name}`, {
    ...placeOf(),
    remedy: "Add the facet's paths to sparse-checkout.",
    details: { expected_path: files[0] },
  });
}

function nothingToRead({ name, paths, placeOf }: Facet): Problem {
  return problem('input/missing', `${name} has no JSON, JSONL, CSV or TSV file to read`, {
    ...placeOf(),
    details: { expected_path: paths.join(', ') },
  });
}
