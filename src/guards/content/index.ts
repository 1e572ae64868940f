import { problem, type Problem } from '../../findings/problem.js';
import { formatOf } from '../../formats/index.js';
import { historyProblem } from '../../git/unavailable.js';
import type { Facet, RecordRules } from '../../policy/policy.js';
import { hasRules } from '../../policy/record-rules.js';
import { IgnoredFields } from '../../profile/ignored-fields.js';
import { agedTogether } from '../../profile/newest.js';
import { compareWithHistory, needsPast } from '../../profile/past.js';
import type { Scan, ScanRequest } from '../../profile/scan.js';
import { scanEach } from '../../profile/scanner.js';
import { isDeleted, type FacetFile, type FacetFiles, type FacetPart } from '../../series/facet-files.js';
import { groupBy } from '../../util/collections.js';
import { counted, listed } from '../../util/text.js';
import type { Guard, GuardContext, SubjectResult } from '../guard.js';

interface DataFile extends FacetFile {
  part: FacetPart;
  facet: Facet;
  rules: RecordRules;
  since: number;
  request: ScanRequest;
  subject: SubjectResult;
  ignored: IgnoredFields;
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
    const byFacet = groupBy(scanned, ({ facet }) => facet);
    for (const own of byFacet) own[0].subject.problems.push(...judgeIgnored(own));
    const files = byFacet.flatMap((own) => (own[0].facet.each ? own : agedTogether(own)));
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

/** One cause gets one finding, and the freshness guard already tells of a facet that has no file, or no history. */
function isLeftToFreshness(found: FacetFiles, { isChosen }: GuardContext): boolean {
  if (!isChosen('freshness')) return false;
  return found.unavailable !== undefined || found.parts.every(({ files }) => files.length === 0);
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
  const ignored = new IgnoredFields(facet.ignoreFields);
  const compiled = await context.rulebook.compile(written, facet.placeOf('records', 'schema'));
  const records = { rules: ignored.names.length > 0 ? [...compiled, ignored.watch] : compiled, at: written.at };
  if (found.unavailable !== undefined) {
    const unknown = historyProblem(`The files of ${facet.name} are unknown`, found.unavailable, facet.placeOf());
    if (!isLeftToFreshness(found, context)) problems.push(found.isUnborn ? nothingToRead(facet) : unknown);
    return [];
  }

  const present = dataFilesOf(found.parts);
  if (present.length === 0 && !isLeftToFreshness(found, context)) problems.push(nothingToRead(facet));

  const rules = { ...written, keepShape: written.keepShape ?? written.schema === undefined };
  const since = context.now - context.band(facet.maxAge).ms;
  const opened: DataFile[] = [];
  const elsewhere: string[] = [];
  for (const file of present) {
    const { value: source, problem: unopened } = context.checkout.files.open(file.file);
    if (!unopened) opened.push({ ...file, facet, rules, since, subject, ignored, request: { source, records } });
    else if (unopened.kind === 'input/missing') elsewhere.push(file.file);
    else problems.push(unopened);
  }
  if (elsewhere.length > 0) problems.push(unlessDemanded(notCheckedOut(facet, elsewhere), written));
  return opened;
}

/** A mistyped name ignores nothing, and the timestamp that it meant would keep a frozen facet fresh for ever. */
function judgeIgnored(files: [DataFile & { scan: Scan }, ...{ scan: Scan }[]]): Problem[] {
  const [{ facet, ignored, rules }] = files;
  // With `at`, the rest of a document, where such a timestamp usually is, was not looked at.
  const sawAll =
    !rules.at && files.every(({ scan }) => scan.count !== undefined) && files.some(({ scan }) => scan.count);
  if (!sawAll || ignored.unmet.size === 0) return [];
  const message = `No file of ${facet.name} has ${listed([...ignored.unmet])}, which ignore-fields names`;
  const severity = ignored.unmet.size < ignored.names.length ? 'notice' : 'error';
  return [problem('input/nothing-to-ignore', message, { ...facet.placeOf('ignore-fields'), severity })];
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
