import { createHash } from 'node:crypto';
import type { Result } from '../../findings/problem.js';
import { readSource } from '../../formats/text-file.js';
import { HistoryUnavailable } from '../../git/git.js';
import { recordParts } from '../../guards/run-record/rhythm.js';
import type { Upstream } from '../../policy/policy.js';
import type { FacetPast } from '../../series/facet-past.js';
import { WORKING_TREE } from '../../series/version.js';
import type { Source } from '../../sources/folder.js';
import { LIMITS } from '../../sources/limits.js';
import { readRuns, recordFileOf, type RecordFile } from '../../upstreams/load-runs.js';
import type { PastRecord } from '../../upstreams/past-runs.js';
import { groupBy } from '../../util/collections.js';
import { readingTools } from '../check/run-guards.js';
import type { Session } from '../session.js';
import { readHistory } from '../with-history.js';

/** What a file of run records held from one time on. Nothing, once it was deleted. */
interface Content {
  file: string;
  landedAt: number;
  opened?: Result<Source>;
}

/** Files are parsed again rather than more than this many bytes of them kept. */
const PARSED_BYTES = 64 * 2 ** 20;

/** Has every record that an upstream's files hold or ever held at hand, for as long as `use` runs. */
export async function withPastRecords(
  upstream: Upstream,
  session: Session,
  use: (records: PastRecord[], past?: FacetPast) => Promise<void>,
): Promise<void> {
  const { checkout, repositories, now } = session;
  const parts = await recordParts(upstream, repositories, now);
  const history = await readHistory(parts, { ...readingTools(session), checkout, now });
  const pasts = parts.map((part) => history.of(part));
  // Records that no repository holds, as from an artifact, still have the dates of their runs.
  const onDisk = upstream.runRecords
    .flatMap((text) => checkout.list(checkout.pattern(text, upstream.placeOf('run-records'))))
    .map((file) => ({ file, landedAt: now, opened: checkout.files.open(file) }));

  await withCommitted(pasts, (committed) => {
    const parse = parser(upstream);
    const files = groupBy([...committed, ...onDisk], ({ file }) => file);
    return use(
      files.flatMap((contents) => recordsIn(contents, parse, upstream)),
      pasts[0],
    );
  });
}

/** Each file's contents are oldest first. */
async function withCommitted([past, ...others]: FacetPast[], use: (contents: Content[]) => Promise<void>) {
  if (!past) return use([]);
  const { repository, prefix } = past.part;
  const steps = past.timeline.steps.filter(({ index }) => index !== WORKING_TREE).reverse();
  const ids = steps.flatMap(({ versions }) => versions.map(({ blob }) => blob));
  await repository.store.withBlobs(ids, async (blobs, whyMissing) => {
    if (whyMissing) throw new HistoryUnavailable(whyMissing);
    const own = steps.flatMap(({ landedAt, moves, versions }): Content[] => [
      ...moves.flatMap(({ from }) => (from === undefined ? [] : { file: prefix + from, landedAt })),
      ...versions.toReversed().map(({ path, blob }) => {
        const file = prefix + path;
        return { file, landedAt, opened: { value: { ...(blobs.get(blob) as Source), file } } };
      }),
    ]);
    await withCommitted(others, (rest) => use([...own, ...rest]));
  });
}

/** A record that stays from one version of a file to the next, as when lines are appended, is one record. */
function recordsIn(contents: Content[], parse: (content: Content) => RecordFile[], upstream: Upstream): PastRecord[] {
  const all: PastRecord[] = [];
  let held = new Map<string, PastRecord>();
  let newest = -Infinity;
  for (const content of contents) {
    const { landedAt } = content;
    const [before, newestBefore] = [held, newest];
    held = new Map();
    for (const [index, single] of parse(content).entries()) {
      const text = JSON.stringify(single.records[0]?.document.value ?? single.problem?.message ?? null);
      const key = createHash('sha256').update(text).digest('hex');
      let record = held.get(key) ?? before.get(key);
      if (!record) {
        const [run] = readRuns([single], upstream).runs;
        const from = run && run.time > newestBefore ? Math.min(run.time, landedAt) : landedAt;
        const stages = run ? JSON.stringify(run.stages.map(({ name }) => name).sort()) : '';
        newest = Math.max(newest, Math.min(run?.time ?? newest, landedAt));
        all.push(
          (record = { from, landedAt, goneAt: Infinity, stages, read: () => parse(content)[index] as RecordFile }),
        );
      }
      held.set(key, record);
    }
    for (const [key, record] of before) if (!held.has(key)) record.goneAt = landedAt;
  }
  return all;
}

/** Gives each record of a file as a file of its own. */
function parser(upstream: Upstream): (content: Content) => RecordFile[] {
  const parsed = new Map<Content, RecordFile[]>();
  let bytes = 0;
  return (content) => {
    const { file, opened } = content;
    const known = parsed.get(content);
    if (known || !opened) return known ?? [];
    for (const [oldest] of parsed) {
      if (bytes <= PARSED_BYTES) break;
      bytes -= oldest.opened?.value?.size ?? 0;
      parsed.delete(oldest);
    }
    const whole = recordFileOf(
      file,
      opened.problem ? opened : readSource(opened.value, LIMITS.evidenceBytes),
      upstream,
    );
    const singles = whole.records.flatMap(({ document, format }) =>
      format ? { input: whole.input, records: [{ document: { ...document, placeOf: () => ({ file }) }, format }] } : [],
    );
    const all = whole.problem ? [...singles, { ...whole, records: [] }] : singles;
    parsed.set(content, all);
    bytes += opened.value?.size ?? 0;
    return all;
  };
}
