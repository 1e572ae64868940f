import { problem, type Problem } from '../../findings/problem.js';
import { isAbsent } from '../../formats/fields.js';
import { formatOf } from '../../formats/index.js';
import type { Publication } from '../../policy/policy.js';
import { hasRules } from '../../policy/record-rules.js';
import type { Rulebook } from '../../profile/rulebook.js';
import { scanEach, type Scanner } from '../../profile/scanner.js';
import { listed } from '../../util/text.js';
import { valueAt } from '../../util/values.js';
import { Outcomes } from '../ledger/outcomes.js';
import { verifyEntry } from '../manifest/verify.js';
import { judgeCounts, judgeEmitted } from './counts.js';
import { absentFiles, means, referenceRules, rulesFor } from './file-rules.js';
import { openFiles, type ListedFile, type ScannedFile } from './files.js';
import type { Generation } from './generation.js';

export interface GateTools {
  scan: Scanner;
  rulebook: Rulebook;
}

/** Whether a generation is whole by itself: its counts, its identity and its files. It reports all that fails. */
export async function inspect(
  generation: Generation,
  publication: Publication,
  tools: GateTools,
): Promise<{ files: ScannedFile[]; problems: Problem[] }> {
  const opened = openFiles(generation);
  const ledger = opened.files.some(({ listing }) => listing.role === 'ledger') ? new Outcomes() : undefined;
  const { files, problems } = await scanFiles(generation, opened.files, publication, ledger, tools);
  const isWhole = opened.files.length === generation.value.files.length;
  return {
    files,
    problems: [
      ...judgeCounts(generation, publication, ledger),
      ...(isWhole ? judgeEmitted(generation, files) : []),
      ...judgeIdentity(generation, publication),
      ...opened.problems,
      ...absentFiles(publication, opened.listed),
      ...problems,
    ],
  };
}

async function scanFiles(
  generation: Generation,
  listedFiles: ListedFile[],
  publication: Publication,
  ledger: Outcomes | undefined,
  { scan, rulebook }: GateTools,
) {
  const references = await referenceRules(publication, listedFiles, scan);
  const spanTarget = (name: string) => ({ opened: generation.folder.open(name), rules: rulesFor(publication, name) });
  const problems: Problem[] = [];
  const requests = [];
  for (const file of listedFiles) {
    const { name, source, listing } = file;
    const written = rulesFor(publication, name);
    const rules = [
      ...(await rulebook.compile(written, publication.placeOf('files', name), spanTarget)),
      ...references.filter(({ from }) => means(from, name)).map(({ rule }) => rule),
      ...(ledger && listing.role === 'ledger' ? [ledger.rule] : []),
    ];
    if (!formatOf(name) && (rules.length > 0 || hasRules(written))) {
      const message = `${source.file} has record rules, and is not JSON, JSONL, CSV or TSV`;
      problems.push(problem('unsupported/format', message, { file: source.file }));
    }
    requests.push({ ...file, request: { source, hash: { algorithm: 'sha256' }, records: { rules, at: written.at } } });
  }

  const files = await scanEach(scan, requests);
  for (const { name, source, listing, sha256, scan: result } of files) {
    const entry = {
      paths: [name],
      place: generation.placeOf,
      hash: { method: { algorithm: 'sha256' }, hex: sha256 },
      count: listing.records ?? undefined,
    };
    problems.push(...(await verifyEntry(entry, generation.file, [{ source, scan: result }])));
  }
  return { files, problems };
}

function judgeIdentity({ file, value: { identity }, placeOf }: Generation, publication: Publication): Problem[] {
  const required = publication.require.flatMap((name) =>
    name === 'embedding' ? ['model', 'revision', 'dimensions'].map((part) => `${name}.${part}`) : [name],
  );
  const absent = required.filter((name) => isAbsent(valueAt(identity, `/${name.replaceAll('.', '/')}`)));
  if (absent.length === 0) return [];
  return [
    problem('field/identity', `${file} does not record ${listed(absent)} under identity`, {
      ...placeOf('identity'),
      details: { artifact_family: 'generation' },
    }),
  ];
}
