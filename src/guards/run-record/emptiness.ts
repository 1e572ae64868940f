import { problem, type Problem } from '../../findings/problem.js';
import { hasFields } from '../../formats/index.js';
import type { Checkout } from '../../sources/checkout.js';
import { manifestsNamedBy, type UpstreamEvidence } from '../../upstreams/evidence.js';
import type { Manifest } from '../../upstreams/manifest.js';
import { promotedOutputs, type Run } from '../../upstreams/run.js';

/** Empty output must be declared, allowed, explained and true. Otherwise it looks just like a swallowed error. */
export function judgeEmptiness(run: Run, evidence: UpstreamEvidence, checkout: Checkout): Problem[] {
  const { upstream, manifests } = evidence;
  const namedBy = (some: Run) =>
    manifestsNamedBy(some).map(({ written }) => {
      const file = manifests.locate(written);
      return file === undefined ? undefined : manifests.get(file);
    });
  const contradiction = (claim: string, what: string, place = run.placeOf('status')) => [
    problem('integrity/empty', `${place.file} says ${claim}, but ${what}`, place),
  ];
  const unmet = (reasons: string[], own: (Manifest | undefined)[] | undefined) => {
    const demands: [met: boolean, otherwise: string][] = [
      [upstream.allowEmpty, 'allow-empty is not set'],
      [reasons.length > 0, 'it gives no reason code'],
      [!own || evidence.isPast || declareNothing(own), 'it lacks manifests that declare 0 records'],
      [
        (own ?? []).every((manifest) => !manifest || hasCountableFiles(manifest, evidence, checkout)),
        'a file that it declares empty is absent, or has content that cannot be counted',
      ],
    ];
    return demands
      .filter(([met]) => !met)
      .map(([, otherwise]) => otherwise)
      .join(', and ');
  };

  const named = namedBy(run);
  if (run.status === 'empty_success') {
    const why = unmet(run.reasonCodes, named.length > 0 ? named : manifestsOf(run, manifests.listed()));
    return why ? contradiction(run.status, why) : [];
  }
  if (run.status !== 'success') return [];
  // A quiet stage in a busy run answers for its own outputs alone.
  const quiet = run.stages.filter(({ isEmpty }) => isEmpty);
  if (quiet.length === 0 && declareNothing(named)) return contradiction(run.status, 'its manifests declare no records');
  return quiet.flatMap(({ name, reasonCodes = [], place }) => {
    const own = { ...run, outputs: run.outputs?.filter(({ stage }) => stage === name) };
    const why = unmet(reasonCodes, promotedOutputs(own).length > 0 ? namedBy(own) : undefined);
    return why ? contradiction(`that the stage ${name} is empty`, why, place()) : [];
  });
}

function declareNothing(manifests: (Manifest | undefined)[]): boolean {
  const isEmpty = ({ entries }: Manifest) => entries.length > 0 && entries.every(({ count }) => count === 0);
  return manifests.length > 0 && manifests.every((manifest) => manifest && isEmpty(manifest));
}

/** Those that carry the run's id, or failing that those that carry none. */
function manifestsOf(run: Run, listed: Manifest[]): Manifest[] {
  const own = listed.filter(({ runId }) => runId === run.id);
  return own.length > 0 ? own : listed.filter(({ runId }) => runId === undefined);
}

/** Whether the manifest guard is able to prove the count of each file. */
function hasCountableFiles(manifest: Manifest, { manifests }: UpstreamEvidence, checkout: Checkout): boolean {
  return [...manifests.entriesOf(manifest)].every(([file, { layout }]) => {
    const source = file === undefined ? undefined : checkout.files.open(file).value;
    return source && (source.size === 0 || hasFields(source.file, layout));
  });
}
