import { problem, type Problem } from '../../findings/problem.js';
import { isAbsent } from '../../formats/fields.js';
import { formatOf, hasFields } from '../../formats/index.js';
import type { Publication, RecordRules } from '../../policy/policy.js';
import { hasRules } from '../../policy/record-rules.js';
import { layoutUnder, type ProfileRequest } from '../../profile/profile.js';
import type { Profiler } from '../../profile/profiler.js';
import type { Rulebook } from '../../profile/rulebook.js';
import type { Rule } from '../../profile/rules/rule.js';
import { listed } from '../../util/text.js';
import { valueAt } from '../../util/values.js';
import { judgeWholeFiles, noRecordsToRule, ruledAmong, rulesUnchecked } from '../content/whole-file-rules.js';
import { planAll, type Planned } from '../guard.js';
import { verifyEntry } from '../manifest/verify.js';
import { judgeCounts } from './counts.js';
import { judgeEmitted } from './emitted.js';
import { absentFiles, means, referenceRules, rulesFor } from './file-rules.js';
import { openFiles, type ListedFile, type MeasuredFile } from './files.js';
import type { Generation, Role } from './generation.js';
import { openLedger } from './ledger.js';

export interface GateTools {
  profiler: Profiler;
  rulebook: Rulebook;
  now: number;
  /** Set for a generation that is yet to be published. One that is stored is not held to later rules. */
  isStaged?: boolean;
}

export interface Inspection {
  files: MeasuredFile[];
  problems: Problem[];
}

/** Whether a generation is whole by itself: its counts, its identity and its files. It reports all that fails. */
export async function planInspection(
  generation: Generation,
  publication: Publication,
  { profiler, rulebook, now, isStaged }: GateTools,
): Promise<Planned<Inspection>> {
  const opened = openFiles(generation);
  const roles = opened.files.map(({ source, listing: { role } }) => ({ source, role }));
  const ownLedger = await openLedger(roles, profiler);
  const { ledger } = ownLedger;
  const references = await referenceRules(publication, opened.files, profiler);
  const spanTarget = (name: string) => ({ opened: generation.folder.open(name), rules: rulesFor(publication, name) });
  const plans = [];
  for (const file of opened.files) {
    const { name, listing } = file;
    const written = rulesFor(publication, name);
    const own = await rulebook.compile(written, publication.placeOf('files', name), spanTarget);
    const others = [
      ...references.filter(({ from }) => means(from, name)).map(({ rule }) => rule),
      ...(ledger && listing.role === 'ledger' ? [ledger.rule] : []),
    ];
    plans.push(planFile(file, generation, { written, own, others }, now));
  }

  return planAll(plans, (judged) => {
    const files = judged.map(({ file }) => file);
    const isWhole = files.length === generation.value.files.length;
    return {
      files,
      problems: [
        ...judgeCounts(generation, publication, ownLedger),
        ...(isWhole ? judgeEmitted(generation, files, isStaged ? ledger : undefined) : []),
        ...judgeIdentity(generation, publication),
        ...opened.problems,
        ...absentFiles(publication, opened.listed),
        ...judged.flatMap(({ problems }) => problems),
      ],
    };
  });
}

export async function inspect(generation: Generation, publication: Publication, tools: GateTools): Promise<Inspection> {
  const { requests, judge } = await planInspection(generation, publication, tools);
  return judge(await tools.profiler.lookUp(requests));
}

/** @param others The rules that come from references and from the ledger. */
function planFile(
  listedFile: ListedFile,
  generation: Generation,
  { written, own, others }: { written: RecordRules; own: Rule[]; others: Rule[] },
  now: number,
): Planned<{ file: MeasuredFile; problems: Problem[] }> {
  const { name, source, listing, sha256 } = listedFile;
  const { file } = source;
  const isRuled = others.length > 0 || hasRules(written);
  const takesRules = others.length > 0 ? hasFields(file) : ruledAmong([source], written).length > 0;
  const hash = { algorithm: 'sha256' };
  const rules = takesRules ? [...own, ...others] : [];
  const request: ProfileRequest = {
    source,
    plan: {
      hash,
      rules,
      at: written.at,
      layout: layoutUnder(written),
      contents: written.keepShape,
      bytesOnly: !isRuled && isFreeText(file, listing.role),
    },
  };
  const entry = {
    paths: [name],
    place: generation.placeOf,
    hash: { method: hash, hex: sha256 },
    count: listing.records ?? undefined,
  };
  return {
    requests: [request],
    async judge(profileOf) {
      const profile = profileOf(request);
      const problems = await verifyEntry(entry, generation.file, [{ source, profile }]);
      if (isRuled && !takesRules) problems.push(noRecordsToRule(file));
      else if (isRuled && profile.unread) problems.push(rulesUnchecked(file, profile.unread));
      else problems.push(...judgeWholeFiles([{ file, profile }], written, now));
      return { file: { ...listedFile, profile }, problems };
    },
  };
}

/** A note or a template that nothing counts may be any text, a web page too. */
export function isFreeText(file: string, role?: Role): boolean {
  return role === 'support' && formatOf(file).records === 'lines';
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
