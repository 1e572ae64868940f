import { problem } from '../../findings/problem.js';
import { causeOf } from '../../git/unavailable.js';
import { describeCircumstances } from '../../series/circumstances.js';
import { isVouchedFor, judge, type Circumstances } from '../../series/judge.js';
import { measure, type Measurement } from '../../series/measure.js';
import { holdsNewContent } from '../../series/new-content.js';
import { Searchers } from '../../series/searcher.js';
import { unitsOf, type Unit } from '../../series/units.js';
import type { Guard, GuardContext } from '../guard.js';
import { lastBeat } from './heartbeat.js';

/** Explaining a silence takes another search through history, and after this many the reader has the picture. */
const MOST_EXPLAINED = 10;

const UNCOMMITTED_HINT =
  'The working tree holds new content: if this check runs before the commit, set uncommitted: true';

/** Each facet got new content recently enough, by git's dates. */
export const freshness: Guard = {
  id: 'freshness',
  subjects: ({ policy }) => policy.facets.map(({ name }) => name),

  async run(context) {
    const { checkout, countsUncommitted } = context;
    const searchers = new Searchers();
    const units = (await context.facetFiles()).flatMap((found) =>
      unitsOf(found, checkout, countsUncommitted(found.facet)),
    );
    const withNews = await withNewContent(units, context, searchers);
    const changesNow = (unit: Unit) => withNews.has(unit) && countsUncommitted(unit.facet);
    const committed = units.filter((unit) => !changesNow(unit));
    const measured = new Map((await measure(committed, searchers)).map((found) => [found.unit, found]));

    const judged = units.map((unit) => {
      const measurement = measured.get(unit) ?? { unit };
      const circumstances = { ...circumstancesOf(unit, context), changesNow: changesNow(unit) };
      return { measurement, circumstances, ...judge(measurement, circumstances) };
    });
    const stale = judged.filter(({ status }) => status.state === 'stale').map(({ measurement }) => measurement);
    const explanations = await describeCircumstances(stale.slice(0, MOST_EXPLAINED), searchers);

    const subjects = [];
    for (const { measurement, circumstances, status, problem: found } of judged) {
      const { unit } = measurement;
      const { name, facet } = unit;
      const problems = found ? [found] : [];
      let coveredBy: 'content' | undefined;
      if (found && status.state === 'stale') {
        const hints = unit.awaitsCommit || withNews.has(unit) ? [UNCOMMITTED_HINT] : [];
        found.message = [found.message, ...(explanations.get(measurement) ?? []), ...hints].join('. ');
      } else if (await isUnproven(measurement, circumstances)) {
        const message = `The branch has a single commit, so its history proves nothing about the age of ${name}`;
        problems.push(problem('freshness/unproven', message, facet.placeOf()));
        if (!found && facet.records && facet.records.maxAge !== undefined) coveredBy = 'content';
      }
      subjects.push({ name, partOf: facet.name, optional: facet.optional, owner: facet.owner, problems, coveredBy });
    }
    return { checked: units.length, subjects, facets: judged.map(({ status }) => status) };
  },
};

async function withNewContent(units: Unit[], context: GuardContext, searchers: Searchers): Promise<Set<Unit>> {
  const found = new Set<Unit>();
  for (const unit of units) {
    try {
      if (await holdsNewContent(unit, context.checkout, searchers)) found.add(unit);
    } catch (error) {
      const cause = causeOf(error);
      // Elsewhere the working tree only adds a hint.
      if (context.countsUncommitted(unit.facet)) unit.unavailable = cause;
    }
  }
  return found;
}

function circumstancesOf({ facet: { heartbeat, maxAge } }: Unit, context: GuardContext) {
  const { now } = context;
  const beat = heartbeat && lastBeat(context.evidence(heartbeat.upstream), heartbeat.stage, now);
  return { now, band: context.band(maxAge), beat };
}

/** On a branch of one commit everything looks new. Only evidence from outside git can then show that it is. */
async function isUnproven({ stamp, unit: { facet } }: Measurement, circumstances: Circumstances): Promise<boolean> {
  if (!stamp || isVouchedFor(facet, circumstances)) return false;
  const { repository } = stamp.piece.part;
  return stamp.commit === repository.head && (await repository.parentsOfHead()).length === 0;
}
