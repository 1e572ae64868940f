import { isDeleted, type FacetFile, type FacetFiles, type FacetPart } from '../age/facet-files.js';
import { groupBy } from '../findings/grouping.js';
import { problem, type Problem } from '../findings/problem.js';
import { counted } from '../findings/wording.js';
import { historyProblem } from '../history/unavailable.js';
import type { Facet, RecordRules } from '../policy/policy.js';
import { hasRules } from '../policy/sections/record-rules.js';
import { formatOf } from '../records/format.js';
import { compareWithHistory, needsPast } from '../records/past.js';
import type { ScanRequest } from '../records/scan.js';
import { scanEach } from '../records/scanner.js';
import type { Guard, GuardContext, SubjectResult } from './guard.js';

interface DataFile extends FacetFile {
  part: FacetPart;
  rules: RecordRules;
  since: number;
  request: ScanRequest;
  subject: SubjectResult;
}

/** A facet's data files are data: they parse, keep their shape, and follow the record rules. */
export const content: Guard = {
  id: 'content',

  async subjects({ facetFiles }) {
    const applies = (found: FacetFiles) => {
      const { records } = found.facet;
      return (
        records &&
        (found.unavailable !== undefined ||
          hasRules(records) ||
          dataFilesOf(found.parts).length > 0 ||
          found.parts.every(({ files }) => files.length === 0))
      );
    };
    return (await facetFiles()).filter(applies).map(({ facet }) => facet.name);
  },

  async run(context) {
    const subjects: SubjectResult[] = [];
    const planned: DataFile[][] = [];
    for (const found of await context.facetFiles()) {
      const { name, optional, owner, records } = found.facet;
      if (!records) continue;
      const subject = { name, optional, owner, problems: [] };
      subjects.push(subject);
      planned.push(await plan(found, records, subject, context));
    }

    const files = await scanEach(context.scan, planned.flat());
    for (const { scan, subject, rules } of files) {
      const { absence } = scan;
      subject.problems.push(
        ...(absence
          ? [absence.kind === 'input/lfs-pointer' ? unlessDemanded(absence, rules) : absence]
          : scan.problems),
      );
    }
    for (const group of groupBy(files.filter(needsPast), ({ part }) => part.prefix)) {
      for (const [{ subject }, problems] of await compareWithHistory(group[0].part.repository, group))
        subject.problems.push(...problems);
    }
    return { checked: files.length, subjects };
  },
};

function dataFilesOf(parts: FacetPart[]): (FacetFile & { part: FacetPart })[] {
  return parts.flatMap((part) => part.files.filter(({ file }) => formatOf(file)).map((file) => ({ ...file, part })));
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
  const compiled = await context.rulebook.compile(written, facet.placeOf('records', 'schema'));
  if (found.unavailable !== undefined) {
    problems.push(
      found.isUnborn
        ? nothingToRead(facet)
        : historyProblem(`The files of ${facet.name} are unknown`, found.unavailable, facet.placeOf()),
    );
    return [];
  }

  const present = dataFilesOf(found.parts).filter((file) => !isDeleted(file));
  if (present.length === 0 && (hasRules(written) || found.parts.every(({ files }) => files.every(isDeleted))))
    problems.push(nothingToRead(facet));

  const rules = { ...written, keepShape: written.keepShape ?? written.schema === undefined };
  const since = context.now - context.band(facet.maxAge).ms;
  const elsewhere: string[] = [];
  const opened = present.flatMap((file) => {
    const { value: source, problem: unopened } = context.checkout.files.open(file.file);
    if (unopened?.kind === 'input/missing') elsewhere.push(file.file);
    else if (unopened) problems.push(unopened);
    return source
      ? [{ ...file, rules, since, subject, request: { source, records: { rules: compiled, at: rules.at } } }]
      : [];
  });
  if (elsewhere.length > 0) {
    const message = `${counted(elsewhere.length, 'file')} of ${facet.name} ${elsewhere.length > 1 ? 'lie' : 'lies'} outside the sparse checkout, and went unread`;
    const remedy = "Add the facet's paths to sparse-checkout.";
    problems.push(
      unlessDemanded(
        problem('input/missing', message, { ...facet.placeOf(), remedy, details: { expected_path: elsewhere[0] } }),
        written,
      ),
    );
  }
  return opened;
}

function nothingToRead({ name, paths, placeOf }: Facet): Problem {
  return problem('input/missing', `${name} has no JSON, JSONL, CSV or TSV file to read`, {
    ...placeOf(),
    details: { expected_path: paths.join(', ') },
  });
}

/** Leaving data out of a checkout is a choice, and only worth a notice, unless the policy has rules for that data. */
function unlessDemanded(found: Problem, rules: RecordRules): Problem {
  return hasRules(rules) ? found : { ...found, severity: 'notice' };
}
