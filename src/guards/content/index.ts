import { problem, type Problem } from '../../findings/problem.js';
import { historyProblem } from '../../git/unavailable.js';
import type { Facet, RecordRules } from '../../policy/policy.js';
import { hasRules } from '../../policy/record-rules.js';
import type { Plan, ProfiledFile, ProfileRequest } from '../../profile/profile.js';
import {
  ignoredProblem,
  isDeleted,
  type FacetFile,
  type FacetFiles,
  type FacetPart,
} from '../../series/facet-files.js';
import { ignoresParts } from '../../series/plan.js';
import { WORKING_TREE } from '../../series/version.js';
import { memoised } from '../../util/once.js';
import { counted, listed } from '../../util/text.js';
import { planAll, type Guard, type GuardContext, type Planned, type SubjectResult } from '../guard.js';
import { isBaselineOn } from './baseline/checks/index.js';
import { judgeIgnores } from './unmet-ignores.js';
import { judgeVanished } from './vanished.js';
import { judgeWholeFiles, ruledAmong, rulesUnchecked } from './whole-file-rules.js';
import { judgeWorkingTree } from './working-tree.js';

interface DataFile extends FacetFile {
  part: FacetPart;
  /** Whether the facet's record rules are about this file. */
  isRuled: boolean;
  request: ProfileRequest;
}

interface FacetResult {
  checked: number;
  unread: number;
  subjects: SubjectResult[];
}

/** Each file of a facet is what its name promises, keeps its shape, and follows the record rules. */
export const content: Guard = {
  id: 'content',
  subjects: ({ policy }) => policy.facets.filter(({ records }) => records).map(({ name }) => name),

  async plan(context) {
    const plans: Planned<FacetResult>[] = [];
    for (const found of await context.facetFiles()) {
      if (found.facet.records) plans.push(await planFacet(found, found.facet.records, context));
    }
    return planAll(plans, (results) => ({
      checked: results.reduce((sum, { checked }) => sum + checked, 0),
      unread: results.reduce((sum, { unread }) => sum + unread, 0),
      subjects: results.flatMap(({ subjects }) => subjects),
    }));
  },
};

async function planFacet(found: FacetFiles, rules: RecordRules, context: GuardContext): Promise<Planned<FacetResult>> {
  const { facet } = found;
  const { name, optional, owner } = facet;
  const subject = { name, optional, owner };
  const compiled = await context.rulebook.compile(rules, facet.placeOf('records', 'schema'));
  const stopped = (cause: Problem, coveredBy?: 'freshness') => ({
    requests: [],
    judge: () => ({ checked: 0, unread: 0, subjects: [{ ...subject, problems: [cause], coveredBy }] }),
  });
  if (found.unavailable !== undefined) {
    const unknown = historyProblem(`The files of ${name} are unknown`, found.unavailable, facet.placeOf());
    return stopped(found.isUnborn ? nothingToRead(facet, 'file') : unknown, 'freshness');
  }
  const known = found.parts.flatMap((part) => part.files.map((file) => ({ ...file, part })));
  const present = known.filter((file) => !isDeleted(file));
  if (known.length === 0 && found.ignored.length > 0)
    return stopped(ignoredProblem('input/missing', facet, found.ignored), 'freshness');
  if (present.length === 0) {
    const isSeenByFreshness = known.length === 0 || context.countsUncommitted(facet);
    return stopped(nothingToRead(facet, 'file'), isSeenByFreshness ? 'freshness' : undefined);
  }

  const ruled = new Set(ruledAmong(present, rules));
  const problems = hasRules(rules) && ruled.size === 0 ? [nothingToRead(facet, 'file with records for its rules')] : [];
  const unmet = ignoresParts(facet);
  const withoutRules = memoised((plan: Plan): Plan => ({ ...plan, unmet }));
  const withRules = memoised((plan: Plan): Plan => ({ ...plan, unmet, rules: compiled }));
  const files: DataFile[] = [];
  const elsewhere: typeof present = [];
  for (const file of present) {
    const { value: source, problem: unopened } = context.checkout.files.open(file.file);
    const isRuled = ruled.has(file);
    const plan = (isRuled ? withRules : withoutRules)(file.part.planOf(file.path));
    if (source) files.push({ ...file, isRuled, request: { source, blob: file.blob, plan } });
    else if (unopened.kind === 'input/missing') elsewhere.push(file);
    else problems.push(unopened);
  }

  return {
    requests: files.map(({ request }) => request),
    async judge(profileOf) {
      const profiled = files.map((file) => ({ ...file, profile: profileOf(file.request) }));
      const isNeeded = (file: { isRuled: boolean }) => file.isRuled && hasRules(rules);
      const lacking = (isForRules: boolean) => [
        ...profiled.flatMap((file) => (isNeeded(file) === isForRules && file.profile.absence) || []),
        ...notCheckedOut(
          facet,
          elsewhere.filter((file) => isNeeded({ isRuled: ruled.has(file) }) === isForRules),
        ),
      ];
      const unread = profiled.filter(({ profile }) => profile.unread);
      const judged = [
        ...problems,
        ...lacking(true),
        ...(elsewhere.length === 0 && unmet
          ? judgeIgnores(
              facet,
              profiled.map(({ profile }) => profile),
            )
          : []),
        ...unread.filter(isNeeded).map(({ file, profile }) => rulesUnchecked(file, profile.unread ?? '')),
        ...notRead(
          facet,
          unread.filter((file) => !isNeeded(file)),
        ),
        ...(await judgeFiles(profiled, found, rules, context)),
      ];
      return {
        checked: files.length,
        unread: unread.length + elsewhere.length + profiled.filter(({ profile }) => profile.absence).length,
        subjects: [
          { ...subject, problems: judged, subjectOf: found.scope.subjectOf },
          { ...subject, problems: lacking(false), mayLackData: true },
        ],
      };
    },
  };
}

async function judgeFiles(
  files: (DataFile & ProfiledFile)[],
  found: FacetFiles & { unavailable?: undefined },
  rules: RecordRules,
  context: GuardContext,
): Promise<Problem[]> {
  const { facet, parts } = found;
  const { now } = context;
  const ruled = files.filter(({ isRuled }) => isRuled);
  const bodies = facet.each ? ruled.map((file) => [file]) : [ruled];
  const history = await context.history();
  const problems = await Promise.all(
    parts.flatMap((part) => {
      const past = history.of(part);
      const own = files.filter((file) => file.part === part);
      const vanished = history.answer(isBaselineOn(rules, 'input/vanished') ? [past] : [], () =>
        judgeVanished(facet.name, past, WORKING_TREE, now).map(({ problem: gone, paths }) => ({
          ...gone,
          ...(gone.file ? { file: part.prefix + gone.file } : facet.placeOf()),
          vanished: paths.map((path) => part.prefix + path),
        })),
      );
      return [judgeWorkingTree(own, rules, past, history, now), vanished.then((all) => all.flat())];
    }),
  );
  return [...problems, ...bodies.map((body) => judgeWholeFiles(body, rules, now))].flat();
}

function notRead({ name, placeOf }: Facet, files: ProfiledFile[]): Problem[] {
  if (files.length === 0) return [];
  const reasons = listed(files.map(({ file, profile }) => `${file} (${profile.unread ?? ''})`));
  return [
    problem(
      'input/unchecked',
      `Only the bytes were checked in ${counted(files.length, 'file')} of ${name}: ${reasons}`,
      {
        ...placeOf(),
        severity: 'notice',
        remedy: 'To have their records checked too, split the data into smaller files.',
        details: { total: files.length, expected_path: files[0]?.file },
      },
    ),
  ];
}

function notCheckedOut({ name, placeOf }: Facet, files: FacetFile[]): Problem[] {
  if (files.length === 0) return [];
  return [
    problem('input/missing', `The sparse checkout leaves out ${counted(files.length, 'data file')} of ${name}`, {
      ...placeOf(),
      remedy: "Add the facet's paths to sparse-checkout.",
      details: { expected_path: files[0]?.file },
    }),
  ];
}

function nothingToRead({ name, paths, placeOf }: Facet, what: string): Problem {
  return problem('input/missing', `${name} has no ${what}`, {
    ...placeOf(),
    details: { expected_path: paths.join(', ') },
  });
}
