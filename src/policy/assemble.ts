import { posix } from 'node:path';
import { UsageError } from '../findings/usage-error.js';
import { suggestion } from '../util/text.js';
import { HOUR } from '../util/time.js';
import { Cursor } from './cursor.js';
import { checkNeeds } from './needs.js';
import type { PolicyFile } from './policy-file.js';
import type { Facet, Policy, Stages, Upstream } from './policy.js';
import { readFacet } from './sections/facet.js';
import { readPublication } from './sections/publication.js';
import { readStages } from './sections/stages.js';
import { readUpstream, readVersions } from './sections/upstream.js';
import { readWaiver } from './sections/waiver.js';
import type { Settings } from './settings.js';
import { allSubjects } from './subjects.js';

/** The name of the upstream that the `run-records` and `manifests` settings make. */
export const SETTINGS_UPSTREAM = 'upstream';

/** Puts the policy file, if there is one, and the settings together. */
export async function assemblePolicy(file: PolicyFile | undefined, settings: Settings, now: number): Promise<Policy> {
  const nowhere = new Cursor(now);
  const { written, top } = file ?? { written: {}, top: nowhere };
  const section = async <Entry, Read>(
    key: string,
    entries: Record<string, Entry> = {},
    read: (name: string, entry: Entry, here: Cursor) => Read | Promise<Read>,
  ) => {
    // One by one, so that the first mistake in the file is the one that is told.
    const subjects: Read[] = [];
    for (const [name, entry] of Object.entries(entries)) subjects.push(await read(name, entry, top.at(key, name)));
    return subjects;
  };

  const stages = readStages({ written, top }, settings, nowhere);
  const root = makesUpstream(settings) ? undefined : settings.get('root');
  const policy: Policy = {
    title: written.title,
    reasonLabels: new Map(Object.entries(written['reason-labels'] ?? {})),
    maxAge: top.at('max-age').maxAge(written['max-age']),
    staleOnPullRequest: written['stale-on-pull-request'] ?? 'stop',
    facets: await section('facets', written.facets, readFacet),
    stages: stages.all,
    upstreams: [
      ...(await section('upstreams', written.upstreams, async (name, entry, here) =>
        readUpstream(name, { root, ...entry }, here, await readVersions(entry['schema-versions'])),
      )),
      ...(makesUpstream(settings) ? [upstreamOf(settings, stages.own, nowhere)] : []),
    ],
    publications: await section('publications', written.publications, readPublication),
    waivers: (written.waivers ?? []).map((waiver, index) => readWaiver(waiver, top.at('waivers', index))),
    watchdog: written.watchdog && {
      workflow: written.watchdog.workflow,
      branch: written.watchdog.branch,
      maxFailures: written.watchdog['max-failures'] ?? 3,
      maxSuccessAge: top.at('watchdog', 'max-success-age').duration(written.watchdog['max-success-age']) ?? 24 * HOUR,
    },
    placeOf: top.placeOf,
  };
  policy.facets.push(...(await addedFacets(settings, policy, nowhere)));
  if (root !== undefined && Object.values(written.upstreams ?? {}).every((entry) => entry.root !== undefined)) {
    throw new UsageError(
      'The setting root goes with the settings run-records and manifests, or with an upstream that has no root of its own.',
      { input: 'root' },
    );
  }
  checkNames(policy);
  checkHeartbeats(policy);
  checkNeeds(policy);
  return policy;
}

/** A workflow often still names a folder, such as `data`, after which `init` has since named a facet of the policy. */
async function addedFacets(settings: Settings, policy: Policy, nowhere: Cursor): Promise<Facet[]> {
  const normalised = (path: string) => posix.join(nowhere.path(path), '/');
  const added: Facet[] = [];
  for (const entry of settings.get('facets') ?? []) {
    const [, name = entry, path = entry] = /^([^=/]+?)\s*=\s*(.+)$/.exec(entry) ?? [];
    const namesake = policy.facets.find((facet) => facet.name === name);
    const own = namesake?.paths.map(normalised) ?? [];
    if (own.includes(normalised(path))) continue;

    const isTaken = allSubjects(policy).some((subject) => subject.name === entry);
    const facet = await readFacet(isTaken ? `./${entry}` : name, path, nowhere);
    const isWider = namesake && own.some((inner) => inner.startsWith(normalised(path)));
    added.push(isWider ? { ...facet, exclude: [...namesake.paths, ...namesake.exclude], isRemainder: true } : facet);
  }
  return added;
}

function makesUpstream(settings: Settings): boolean {
  return (settings.get('run-records') ?? settings.get('manifests')) !== undefined;
}

function upstreamOf(settings: Settings, stages: Stages | undefined, nowhere: Cursor): Upstream {
  const runRecords = settings.get('run-records');
  const written = { 'run-records': runRecords, manifests: settings.get('manifests'), root: settings.get('root') };
  const upstream = readUpstream(SETTINGS_UPSTREAM, written, nowhere);
  return runRecords && stages ? { ...upstream, stages, owner: stages.owner } : upstream;
}

function checkNames(policy: Policy): void {
  const seen = new Set<string>();
  for (const { name, placeOf } of allSubjects(policy)) {
    if (seen.has(name)) {
      throw new UsageError(
        `The name "${name}" is used twice. Each facet, upstream and publication needs its own.`,
        placeOf(),
      );
    }
    seen.add(name);
  }
}

function checkHeartbeats({ facets, upstreams }: Policy): void {
  const names = upstreams.filter(({ runRecords }) => runRecords.length > 0).map(({ name }) => name);
  for (const { heartbeat, placeOf } of facets) {
    if (heartbeat && !names.includes(heartbeat.upstream)) {
      const reason = `The heartbeat needs an upstream named "${heartbeat.upstream}" that has run-records.`;
      throw new UsageError(reason + suggestion(heartbeat.upstream, names), placeOf('heartbeat', 'upstream'));
    }
  }
}
