import { problem, type Problem } from '../../findings/problem.js';
import type { FacetStatus } from '../../findings/report.js';
import type { Facet } from '../../policy/policy.js';
import type { FacetFiles } from '../../series/facet-files.js';
import type { History } from '../../series/history.js';
import { HEAD, WORKING_TREE } from '../../series/version.js';
import { gapsBetween, quantile } from '../../util/statistics.js';
import { counted } from '../../util/text.js';
import { formatDuration } from '../../util/time.js';
import type { Guard, GuardContext, SubjectResult } from '../guard.js';
import { hasHeartbeat, judgeAge, type Age, type Moment } from './age.js';
import { feedsOf } from './feeds.js';
import { lastBeat } from './heartbeat.js';
import { ignoredHint } from './ignored.js';
import { changesIn, isChange } from './last-change.js';
import { isCausedByFacet, judgeContent, judgeDeliveries } from './late-file.js';
import { unitsOf, type Unit } from './units.js';

/** Explaining a silence reads more history, and after this many the reader has the picture. */
const MOST_EXPLAINED = 10;
const CHANGES_SAMPLED = 11;
const FEWEST_GAPS = 3;
const UNCOMMITTED_HINT =
  'The working tree holds new content: if this check runs before the commit, set uncommitted: true';

type Judged = Age & { unit: Unit; moment: Moment };

const hasAge = ({ isRemainder }: Facet) => !isRemainder;

/** Each facet got new content recently enough, by git's dates. */
export const freshness: Guard = {
  id: 'freshness',
  subjects: ({ policy }) => policy.facets.filter(hasAge).map(({ name }) => name),

  async run(context) {
    const history = await context.history();
    const facets = (await context.facetFiles())
      .filter(({ facet }) => hasAge(facet))
      .map((found) => {
        const moment = momentOf(found, context);
        const units = unitsOf(found, history, context.countsUncommitted(found.facet));
        return { found, moment, units };
      });
    const [ages, lates] = await Promise.all([
      history.answer(
        facets.flatMap(({ units, moment }) => units.map((unit) => ({ unit, moment }))),
        (item) => ({ ...item, ...judgeAge(item.unit, item.moment) }),
      ),
      lateFiles(facets, history),
    ]);
    const judged = ages.filter(({ hasEnded }) => !hasEnded);
    await explain(
      judged.filter(({ status }) => status.state === 'stale'),
      history,
    );

    const rows = new Map(judged.map((age) => [age.status.name, rowOf(age.unit.facet, age, unproven(age))]));
    for (const { facet, late } of lates) {
      const isTold = rows.get(late.status.name)?.subject.problems.length;
      const ofFacet = rows.get(facet.name)?.subject.problems[0];
      if (!isTold && !isCausedByFacet(late.problem, ofFacet)) rows.set(late.status.name, rowOf(facet, late));
    }
    const all = [...rows.values()];
    return {
      checked: judged.length,
      subjects: all.map(({ subject }) => subject),
      facets: all.map(({ status }) => status),
    };
  },
};

function rowOf(
  facet: Facet,
  { status, problem: found, unit }: Age & { unit?: Unit },
  others: Problem[] = [],
): { status: FacetStatus; subject: SubjectResult } {
  const { name: partOf, optional, owner, records } = facet;
  // The records' own timestamps prove what a single commit cannot.
  const coveredBy = !found && records && records.maxAge !== undefined ? 'content' : undefined;
  return {
    status,
    subject: {
      name: status.name,
      partOf,
      file: unit?.file,
      optional,
      owner,
      coveredBy,
      problems: found ? [found, ...others] : others,
    },
  };
}

/** The files whose own clocks are late. Under `each` their deliveries have been judged already. */
async function lateFiles(facets: { found: FacetFiles; moment: Moment; units: Unit[] }[], history: History) {
  const judging = facets.flatMap(({ found, moment, units: [unit] }) => {
    if (found.unavailable !== undefined || !unit) return [];
    const { facet, scope, parts } = found;
    const { asOf } = unit;
    return parts
      .map((part) => history.of(part))
      .map((past) =>
        history.answer(feedsOf(facet, past, asOf, moment.now), ({ file, line, of }) => {
          const feed = { file, asOf, clock: { facet, past, line, of } };
          const delivery = facet.each ? undefined : judgeDeliveries(feed, moment);
          const late = delivery?.status ? delivery : judgeContent(feed, moment);
          return late.status && { facet, late: { ...late, status: { ...late.status, name: scope.subjectOf(file) } } };
        }),
      );
  });
  return (await Promise.all(judging)).flat().filter((late) => late !== undefined);
}

function momentOf({ facet: { heartbeat, maxAge } }: Pick<Unit, 'facet'>, context: GuardContext): Moment {
  const { now } = context;
  const beat = heartbeat && lastBeat(context.evidence(heartbeat.upstream), heartbeat.stage, now);
  return { now, ageLimit: context.ageLimit(maxAge), beat };
}

/** Adds to each stale finding how unusual the silence is, and whether a commit would end it. It fetches nothing. */
async function explain(stale: Judged[], history: History): Promise<void> {
  const hints = await history.answer(stale, ({ unit }) => unit.awaitsCommit === true || holdsNewContent(unit), false);
  const gaps = await history.answer(stale.slice(0, MOST_EXPLAINED), recentGaps, false);
  for (const [index, { problem: found, version, failure, unit, status }] of stale.entries()) {
    const own = failure === undefined ? gaps[index] : undefined;
    const clock = own && unit.clocks.find(({ line }) => version && line.versions.includes(version));
    const landed = version && (await clock?.past.part.repository.commitsSince(version.commit.id));
    const notes = [
      own &&
        own.length >= FEWEST_GAPS &&
        status.ageLimit.from !== 'learnt' &&
        `It usually changes every ${formatDuration(quantile(own, 0.5))}`,
      landed && `Since then, ${counted(landed, 'other commit')} landed`,
      hints[index] && UNCOMMITTED_HINT,
      own && unit.file === undefined && (await ignoredHint(unit)),
    ];
    if (found) found.message = [found.message, ...notes.filter(Boolean)].join('. ');
  }
}

function holdsNewContent({ clocks }: Unit): boolean {
  return clocks.some((clock) => {
    for (const version of clock.line.versions) {
      if (version.step.index !== WORKING_TREE) break;
      if (isChange(version, clock) === true) return true;
    }
    return false;
  });
}

function recentGaps({ unit: { clocks, asOf } }: Judged): number[] {
  const times = new Set<number>();
  for (const clock of clocks) {
    for (const { version, failure } of changesIn(clock, clock.past.versionsOf(clock.line, asOf))) {
      if (!version || failure !== undefined || times.size >= CHANGES_SAMPLED) break;
      times.add(version.commit.time);
    }
  }
  return gapsBetween([...times]);
}

/** On a branch of one commit everything looks new. Only evidence from outside git can then show that it is. */
function unproven({ version, status, unit: { name, facet }, moment }: Judged): Problem[] {
  const isOnlyCommit = version?.step.index === HEAD && !version.isUndated && version.step.commit.parents.length === 0;
  if (!isOnlyCommit || status.state === 'stale' || hasHeartbeat(facet, moment)) return [];
  const message = `The branch has a single commit, so its history proves nothing about the age of ${name}`;
  return [problem('freshness/unproven', message, facet.placeOf())];
}
