// Where the paths inside an upstream's files start, if the policy gives no root.
import { posix } from 'node:path';
import type { Checkout } from '../sources/checkout.js';
import { joinWithin } from '../sources/folder.js';
import { isWithin } from '../sources/pattern.js';
import type { Manifest } from './manifest.js';
import type { Run } from './run.js';
import { latest } from './tools/newest.js';

/** Its own checkout, unless it was written from outside: its paths then lead into that checkout by its name. */
export function baseOfManifest({ file, base, entries }: Manifest, checkout: Checkout): string {
  if (base === 'own-folder') return posix.dirname(file);
  const paths = entries.flatMap((entry) => entry.paths);
  return baseOf(file, paths, checkout, isWithin);
}

/** Their own checkout, unless that only stores them, as a branch for records does, and their files lie outside it. */
export function baseOfRuns(runs: Run[], checkout: Checkout): string {
  const [run] = latest(runs);
  const paths = [...(run?.inputs ?? []), ...(run?.outputs ?? [])].flatMap(({ path, manifest_path }) =>
    [path, manifest_path].filter((written) => typeof written === 'string'),
  );
  const isThere = (name: string, own: string) => isWithin(name, own) || checkout.files.kindOf(name) !== undefined;
  return baseOf(run?.placeOf().file ?? '', paths, checkout, isThere);
}

/** @param fits Whether a path, if it starts at the working directory, shows that it was meant to. */
function baseOf(
  file: string,
  paths: string[],
  checkout: Checkout,
  fits: (name: string, own: string) => boolean,
): string {
  const [own, here] = [checkout.repositoryAround(file), checkout.locate('.')];
  if (isWithin(here, own)) return here;
  const from = (base: string) => paths.flatMap((written) => joinWithin(base, written) ?? []);
  const isFromHere =
    !from(own).some((name) => checkout.files.kindOf(name)) && from(here).some((name) => fits(name, own));
  return isFromHere ? here : own;
}
