import { problem, type Problem } from '../../findings/problem.js';
import type { History } from '../../series/history.js';
import { HEAD, WORKING_TREE } from '../../series/version.js';
import { gapsBetween, quantile } from '../../util/statistics.js';
import { counted } from '../../util/text.js';
import { formatDuration } from '../../util/time.js';
import type { Guard, GuardContext } from '../guard.js';
import { hasHeartbeat, judgeAge, type Age, type Moment } from './age.js';
import { lastBeat } from './heartbeat.js';
import { changesIn, isChange } from './last-change.js';
import { unitsOf, type Unit } from './units.js';

/** Explaining a silence reads more history, and after this many the reader has the picture. */
const MOST_EXPLAINED = 10;
const CHANGES_SAMPLED = 11;
const FEWEST_GAPS = 3;
const UNCOMMITTED_HINT =
  'The working tree holds new content: if this check runs before the commit, set uncommitted: true';

type Judged = Age & { unit: Unit; moment: Moment };

/** Each facet got new content recently enough, by git's dates. */
export const freshness: Guard = {
  id: 'freshness',
  subjects: ({ policy }) => policy.facets.map(({ name }) => name),

  async run(context) {
    const history = await context.history();
    const units = (await context.facetFiles()).flatMap((found) => {
      const moment = momentOf(found, context);
      const own = unitsOf(found, history, context.countsUncommitted(found.facet));
      return own.map((unit) => ({ unit, moment }));
    });
    const judged = await history.answer(units, (item) => ({ ...item, ...judgeAge(item.unit, item.moment) }));
    await explain(
      judged.filter(({ status }) => status.state === 'stale'),
      history,
    );

    const subjects = judged.map((age) => {
      const { name, facet } = age.unit;
      const problems = [...(age.problem ? [age.problem] : []), ...unproven(age)];
      // The records' own timestamps prove what a single commit cannot.
      const coveredBy =
        !age.problem && facet.records && facet.records.maxAge !== undefined ? ('content' as const) : undefined;
      return { name, partOf: facet.name, optional: facet.optional, owner: facet.owner, problems, coveredBy };
    });
    return { checked: units.length, subjects, facets: judged.map(({ status }) => status) };
  },
};

function momentOf({ facet: { heartbeat, maxAge } }: Pick<Unit, 'facet'>, context: GuardContext): Moment {
  const { now } = context;
  const beat = heartbeat && lastBeat(context.evidence(heartbeat.upstream), heartbeat.stage, now);
  return { now, band: context.band(maxAge), beat };
}

/** Adds to each stale finding how unusual the silence is, and whether a commit would end it. It fetches nothing. */
async function explain(stale: Judged[], history: History): Promise<void> {
  const hints = await history.answer(stale, ({ unit }) => unit.awaitsCommit === true || holdsNewContent(unit), false);
  const gaps = await history.answer(stale.slice(0, MOST_EXPLAINED), recentGaps, false);
  for (const [index, { problem: found, version, failure, unit }] of stale.entries()) {
    const own = failure === undefined ? gaps[index] : undefined;
    const clock = own && unit.clocks.find(({ line }) => version && line.versions.includes(version));
    const landed = version && (await clock?.past.part.repository.commitsSince(version.commit.id));
    const notes = [
      own && own.length >= FEWEST_GAPS && `It usually changes every ${formatDuration(quantile(own, 0.5))}`,
      landed && `Since then, ${counted(landed, 'other commit')} landed`,
      hints[index] && UNCOMMITTED_HINT,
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
