import { problem, type Problem } from '../findings/problem.js';
import type { GenerationCounts } from '../findings/report.js';
import { counted, formatNumber, listed } from '../findings/wording.js';
import { verifyEntry } from '../evidence/manifests/verify.js';
import { Outcomes } from '../ledgers/outcomes.js';
import type { Publication } from '../policy/policy.js';
import { hasRules } from '../policy/sections/record-rules.js';
import { valueAt } from '../policy/values.js';
import { isAbsent } from '../records/fields.js';
import { formatOf } from '../records/format.js';
import type { Rulebook } from '../records/rulebook.js';
import type { Scan } from '../records/scan.js';
import { scanEach, type Scanner } from '../records/scanner.js';
import { absentFiles, means, referenceRules, rulesFor } from './file-rules.js';
import { openFiles, type ListedFile } from './files.js';
import type { Generation } from './generation.js';

export interface GateTools {
  scan: Scanner;
  rulebook: Rulebook;
}

export type ScannedFile = ListedFile & { scan: Scan };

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
      ...absentFiles(
        publication,
        generation.value.files.map(({ path }) => path.replace(/^\.\//, '')),
      ),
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
      problems.push(
        problem('unsupported/format', `${source.file} has record rules, and is not JSON, JSONL, CSV or TSV`, {
          file: source.file,
        }),
      );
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

function countsProblem(
  { file, value, placeOf }: Generation,
  message: string,
  observed: Partial<GenerationCounts>,
): Problem {
  const details = { manifest_path: file, observed_counts: observed, declared_counts: value.counts };
  return problem('closure/counts', `${file}: ${message}`, { ...placeOf('counts'), details });
}

function judgeCounts(generation: Generation, { maxFailed }: Publication, ledger?: Outcomes): Problem[] {
  const {
    file,
    value: { counts },
    placeOf,
  } = generation;
  const found: Problem[] = [];
  const sum = counts.filtered + counts.successful + counts.failed + counts.deduplicated;
  if (counts.input !== sum) {
    const message = `input is ${formatNumber(counts.input)}, but filtered + successful + failed + deduplicated is ${formatNumber(sum)}`;
    found.push(countsProblem(generation, message, { input: sum }));
  }
  if (counts.failed > maxFailed) {
    const details = { manifest_path: file, declared_counts: counts };
    found.push(
      problem(
        'closure/too-many-failed',
        `${counted(counts.failed, 'item')} failed; max-failed is ${formatNumber(maxFailed)}`,
        { ...placeOf('counts', 'failed'), details },
      ),
    );
  }
  if (!ledger) return found;

  const { NORMALIZED, DUPLICATE, NOT_RELEVANT, UNSUPPORTED, ERROR } = ledger.counts;
  const observed = {
    input: ledger.total,
    filtered: NOT_RELEVANT,
    successful: NORMALIZED,
    failed: UNSUPPORTED + ERROR,
    deduplicated: DUPLICATE,
  };
  const wrong = (Object.keys(observed) as (keyof typeof observed)[]).filter((key) => observed[key] !== counts[key]);
  const differences = wrong.map(
    (key) => `${key} is ${formatNumber(counts[key])} where its ledger gives ${formatNumber(observed[key])}`,
  );
  return wrong.length > 0 ? [...found, countsProblem(generation, differences.join(', and '), observed)] : found;
}

function judgeEmitted(generation: Generation, files: ScannedFile[]): Problem[] {
  const outputs = files.filter(({ listing: { role = 'output' } }) => role === 'output');
  // A file that should parse and does not has a finding of its own, and no count to add.
  if (outputs.some(({ name, scan, source }) => formatOf(name) && scan.count === undefined && source.size > 0))
    return [];
  const trusted = outputs.filter(({ name, listing }) => !formatOf(name) && listing.records);
  const emitted = outputs.reduce(
    (sum, { name, scan, listing }) => sum + ((formatOf(name) ? scan.count : listing.records) ?? 0),
    0,
  );
  const declared = generation.value.counts.emitted;
  const found: Problem[] = [];
  if (emitted !== declared) {
    found.push(
      countsProblem(
        generation,
        `emitted is ${formatNumber(declared)}, and the output files hold ${counted(emitted, 'record')}`,
        { emitted },
      ),
    );
  }
  if (trusted.length > 0) {
    found.push(
      problem(
        'input/unchecked',
        `The records of ${listed(trusted.map(({ name }) => name))} cannot be counted, so their declared number was used`,
        generation.placeOf('files'),
      ),
    );
  }
  return found;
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
