import { problem, type Problem } from '../../findings/problem.js';
import { historyProblem } from '../../git/unavailable.js';
import type { Facet, RecordRules } from '../../policy/policy.js';
import { hasRules } from '../../policy/record-rules.js';
import { isWorthKeeping, type Plan, type ProfiledFile, type ProfileRequest } from '../../profile/profile.js';
import {
  type FacetFile,
  type FacetFiles,
  ignoredProblem,
  isDeleted,
  isEmptyRemainder,
  partsIn,
} from '../../series/facet-files.js';
import { FILES_AT_ONCE } from '../../series/history.js';
import { ignoresParts } from '../../series/plan.js';
import { LIMITS } from '../../sources/limits.js';
import { memoised } from '../../util/once.js';
import { allOf } from '../../util/promises.js';
import { sum } from '../../util/statistics.js';
import { counted, formatNumber, listed } from '../../util/text.js';
import { planAll, type Guard, type GuardContext, type Planned, type SubjectResult } from '../guard.js';
import { judgeIgnores } from './unmet-ignores.js';
import { judgeWholeFiles, ruledAmong, rulesUnchecked } from './whole-file-rules.js';
import { findVanished, judgeWorkingTree, readAhead } from './working-tree.js';

interface DataFile extends ProfileRequest, Pick<FacetFile, 'file' | 'path'> {
  /** Whether the facet's record rules are about this file. */
  isRuled: boolean;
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
    let files = 0;
    for (const found of await context.facetFiles()) {
      const { facet } = found;
      if (!facet.records || isEmptyRemainder(found)) continue;
      files += sum(partsIn([found]).map((part) => part.files.length));
      plans.push(
        files > LIMITS.files ? stopped(facet, tooMany(facet)) : await planFacet(found, facet.records, context),
      );
    }
    return planAll(plans, (results) => ({
      checked: sum(results.map(({ checked }) => checked)),
      unread: sum(results.map(({ unread }) => unread)),
      subjects: results.flatMap(({ subjects }) => subjects),
    }));
  },
};

async function planFacet(found: FacetFiles, rules: RecordRules, context: GuardContext): Promise<Planned<FacetResult>> {
  const { facet } = found;
  const { name, optional, owner } = facet;
  const subject = { name, optional, owner };
  const compiled = await context.rulebook.compile(rules, facet.placeOf('records', 'schema'));
  if (found.unavailable !== undefined) {
    const unknown = historyProblem(`The files of ${name} are unknown`, found.unavailable, facet.placeOf());
    return stopped(facet, found.isUnborn ? nothingToRead(facet, 'file') : unknown, 'freshness');
  }
  const known = found.parts.flatMap((part) => part.files);
  const present = known.filter((file) => !isDeleted(file));
  if (known.length === 0 && found.ignored.length > 0)
    return stopped(facet, ignoredProblem('input/missing', facet, found.ignored), 'freshness');
  if (present.length === 0) {
    const isSeenByFreshness = known.length === 0 || context.countsUncommitted(facet);
    return stopped(facet, nothingToRead(facet, 'file'), isSeenByFreshness ? 'freshness' : undefined);
  }

  const ruled = new Set(ruledAmong(present, rules));
  const problems = hasRules(rules) && ruled.size === 0 ? [nothingToRead(facet, 'file with records for its rules')] : [];
  const unmet = ignoresParts(facet);
  const withoutRules = memoised((plan: Plan): Plan => ({ ...plan, unmet }));
  const withRules = memoised((plan: Plan): Plan => ({ ...plan, unmet, rules: compiled }));
  const elsewhere: FacetFile[] = [];
  const history = await context.history();
  const open = context.checkout.files.opener();
  const parts = found.parts.map((part) => {
    const files: DataFile[] = [];
    for (const one of part.files.filter((file) => !isDeleted(file))) {
      const { file, path, blob } = one;
      const { value: source, problem: unopened } = open(file);
      const isRuled = ruled.has(one);
      const plan = (isRuled ? withRules : withoutRules)(part.planOf(path));
      if (source) files.push({ file, path, blob, source, plan, isRuled });
      else if (unopened.kind === 'input/missing') elsewhere.push(one);
      else problems.push(unopened);
    }
    return { files, tools: { past: history.of(part), history, now: context.now } };
  });
  const files = parts.flatMap((part) => part.files);
  // The others are measured a few thousand at a time, when their turn comes.
  const requests = files.length <= FILES_AT_ONCE ? files : files.filter(({ source }) => isWorthKeeping(source));

  return {
    requests,
    readAhead: () => allOf(parts.map((part) => readAhead(part.files, part.tools))),
    async judge(profileOf) {
      const planned = new Set(requests);
      const measure = async (some: DataFile[]) => {
        const lateProfileOf = await context.profiler.lookUp(some.filter((file) => !planned.has(file)));
        return some.map((file) => (planned.has(file) ? profileOf : lateProfileOf)(file));
      };
      const [byPart, vanished] = await Promise.all([
        Promise.all(parts.map((part) => judgeWorkingTree(part.files, measure, rules, part.tools))),
        Promise.all(parts.map(({ tools }) => findVanished(facet, rules, tools))),
      ]);
      const profiled = byPart.flat();
      const isNeeded = (isRuled: boolean) => isRuled && hasRules(rules);
      const absent = profiled.filter(({ profile }) => profile.absence);
      const lacking = (isForRules: boolean) => [
        ...absent.flatMap(({ given, profile }) => (isNeeded(given.isRuled) === isForRules && profile.absence) || []),
        ...notCheckedOut(
          facet,
          elsewhere.filter((file) => isNeeded(ruled.has(file)) === isForRules),
        ),
      ];
      const unread = profiled.filter(({ profile }) => profile.unread);
      const withRecords = profiled.filter(({ given }) => given.isRuled);
      const bodies = facet.each ? withRecords.map((file) => [file]) : [withRecords];
      const judged = [
        ...problems,
        ...lacking(true),
        ...(elsewhere.length === 0 && unmet
          ? judgeIgnores(
              facet,
              profiled.map(({ profile }) => profile),
            )
          : []),
        ...unread
          .filter(({ given }) => isNeeded(given.isRuled))
          .map(({ file, profile }) => rulesUnchecked(file, profile.unread ?? '')),
        ...notRead(
          facet,
          unread.filter(({ given }) => !isNeeded(given.isRuled)),
        ),
        ...byPart.flatMap((own, index) => [...own.flatMap((file) => file.problems), ...(vanished[index] ?? [])]),
        ...bodies.flatMap((body) => judgeWholeFiles(body, rules, context.now)),
      ];
      return {
        checked: files.length,
        unread: unread.length + elsewhere.length + absent.length,
        subjects: [
          { ...subject, problems: judged, subjectOf: found.scope.subjectOf },
          { ...subject, problems: lacking(false), mayLackData: true },
        ],
      };
    },
  };
}

function stopped({ name, optional, owner }: Facet, cause: Problem, coveredBy?: 'freshness'): Planned<FacetResult> {
  const subjects = [{ name, optional, owner, problems: [cause], coveredBy }];
  return { requests: [], judge: () => ({ checked: 0, unread: 0, subjects }) };
}

function tooMany({ name, placeOf }: Facet): Problem {
  const message = `With ${name}, there are more files to read than the limit of ${formatNumber(LIMITS.files)}`;
  const remedy = 'Check the facets in separate runs, with --subjects, or set records: false for the largest.';
  return problem('unsupported/too-large', message, { ...placeOf(), remedy });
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
