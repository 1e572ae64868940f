import { problem, type Problem } from '../../findings/problem.js';
import { hasFields } from '../../formats/index.js';
import type { Checkout } from '../../sources/checkout.js';
import { manifestsNamedBy, type UpstreamEvidence } from '../../upstreams/evidence.js';
import type { Manifest } from '../../upstreams/manifest.js';
import type { Run } from '../../upstreams/run.js';

/** Empty output must be declared, allowed, explained and true. Otherwise it looks just like a swallowed error. */
export function judgeEmptiness(run: Run, evidence: UpstreamEvidence, checkout: Checkout): Problem[] {
  const { upstream, manifests } = evidence;
  const named = manifestsNamedBy(run).map(({ written }) => {
    const file = manifests.locate(written);
    return file === undefined ? undefined : manifests.get(file);
  });
  const contradiction = (what: string) => {
    const place = run.placeOf('status');
    return [problem('integrity/empty', `${place.file} says ${run.status}, but ${what}`, place)];
  };
  if (run.status === 'success' && declareNothing(named)) return contradiction('its manifests declare no records');
  if (run.status !== 'empty_success') return [];

  const own = named.length > 0 ? named : manifestsOf(run, manifests.listed());
  const demands: [met: boolean, otherwise: string][] = [
    [upstream.allowEmpty, 'allow-empty is not set'],
    [run.reasonCodes.length > 0, 'it gives no reason code'],
    [evidence.isPast || declareNothing(own), 'it lacks manifests that declare 0 records'],
    [
      own.every((manifest) => !manifest || hasCountableFiles(manifest, evidence, checkout)),
      'a file that it declares empty is absent, or has content that cannot be counted',
    ],
  ];
  const unmet = demands.filter(([met]) => !met).map(([, otherwise]) => otherwise);
  return unmet.length > 0 ? contradiction(unmet.join(', and ')) : [];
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
