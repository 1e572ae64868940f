import { describeCircumstances } from '../age/circumstances.js';
import { judge, type Judgement } from '../age/judge.js';
import { measure, type Measurement } from '../age/measure.js';
import { holdsNewContent } from '../age/new-content.js';
import { Searchers } from '../age/searcher.js';
import { unitsOf, type Unit } from '../age/units.js';
import { lastBeat } from '../evidence/runs/heartbeat.js';
import { problem, type Problem } from '../findings/problem.js';
import { causeOf } from '../history/unavailable.js';
import type { Guard, GuardContext } from './guard.js';

/** Explaining a silence takes another search through history, and after this many the reader has the picture. */
const MOST_EXPLAINED = 10;

const UNCOMMITTED_HINT =
  'The working tree holds new content: if this check runs before the commit, set uncommitted: true.';

/** Each facet got new content recently enough, by git's dates. */
export const freshness: Guard = {
  id: 'freshness',
  subjects: ({ policy }) => policy.facets.map(({ name }) => name),

  async run(context) {
    const { checkout, now, countsUncommitted } = context;
    const searchers = new Searchers();
    const units = (await context.facetFiles()).flatMap((found) =>
      unitsOf(found, checkout, countsUncommitted(found.facet)),
    );
    const withNews = await withNewContent(units, context, searchers);
    const changesNow = (unit: Unit) => withNews.has(unit) && countsUncommitted(unit.facet);
    const measured = new Map(
      (
        await measure(
          units.filter((unit) => !changesNow(unit)),
          searchers,
        )
      ).map((found) => [found.unit, found]),
    );

    const judged = units.map((unit) => {
      const { heartbeat, maxAge } = unit.facet;
      const beat = heartbeat && lastBeat(context.evidence(heartbeat.upstream), heartbeat.stage, now);
      const measurement = measured.get(unit) ?? { unit };
      return {
        measurement,
        beat,
        ...judge(measurement, { now, band: context.band(maxAge), changesNow: changesNow(unit), beat }),
      };
    });
    const stale = judged.filter(({ status }) => status.state === 'stale').map(({ measurement }) => measurement);
    const circumstances = await describeCircumstances(stale.slice(0, MOST_EXPLAINED), searchers);

    const subjects = [];
    for (const judgement of judged) {
      const { measurement, problem: found } = judgement;
      const { name, facet, awaitsCommit } = measurement.unit;
      const isCurable = judgement.status.state === 'stale' && (awaitsCommit || withNews.has(measurement.unit));
      const notes = [...(circumstances.get(measurement) ?? []), ...(isCurable ? [UNCOMMITTED_HINT] : [])];
      const problems = [...(found ? [withNotes(found, notes)] : []), ...(await doubtsAbout(judgement))];
      subjects.push({ name, partOf: facet.name, optional: facet.optional, owner: facet.owner, problems });
    }
    return { checked: units.length, subjects, facets: judged.map(({ status }) => status) };
  },
};

async function withNewContent(units: Unit[], { checkout }: GuardContext, searchers: Searchers): Promise<Set<Unit>> {
  const found = new Set<Unit>();
  for (const unit of units) {
    for (const piece of unit.pieces.filter(({ files }) => files.some(({ uncommitted }) => uncommitted))) {
      try {
        if (await holdsNewContent(piece, checkout, (await searchers.for(piece.part.repository)).origins))
          found.add(unit);
      } catch (error) {
        unit.unavailable = causeOf(error);
      }
    }
  }
  return found;
}

function withNotes(found: Problem, notes: string[]): Problem {
  return notes.length > 0 ? { ...found, message: `${found.message}. ${notes.join(' ')}`.slice(0, -1) } : found;
}

/** On a branch of one commit everything looks new. Only evidence from outside git can then show that it is. */
async function doubtsAbout({
  measurement,
  status,
  beat,
}: Judgement & { measurement: Measurement; beat?: number }): Promise<Problem[]> {
  const {
    stamp,
    unit: { facet },
  } = measurement;
  const repository = stamp?.piece.part.repository;
  const hasOtherProof = beat !== undefined || (facet.records && facet.records.maxAge !== undefined);
  if (
    !repository ||
    stamp.commit !== repository.head ||
    status.state === 'stale' ||
    hasOtherProof ||
    (await repository.parentsOfHead()).length > 0
  )
    return [];
  return [
    problem(
      'freshness/unproven',
      `The branch has a single commit, so its history proves nothing about the age of ${facet.name}`,
      facet.placeOf(),
    ),
  ];
}
