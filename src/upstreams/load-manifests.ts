import path from 'node:path';
import { problem, type Place, type Problem } from '../findings/problem.js';
import type { InputStatus } from '../findings/report.js';
import { readText } from '../formats/text-file.js';
import type { Upstream } from '../policy/policy.js';
import type { Checkout } from '../sources/checkout.js';
import { joinWithin } from '../sources/folder.js';
import { memoised } from '../util/once.js';
import { baseOfManifest, baseOfRuns } from './bases.js';
import { emptyManifest, type Manifest, type ManifestEntry } from './manifest.js';
import { readManifest } from './read-manifest.js';
import type { Run } from './run.js';

/** An upstream's manifests, each read once however many things point at it. */
export class Manifests {
  private readonly known = new Map<string, Manifest | undefined>();
  private readonly statuses = new Map<string, InputStatus>();
  private matched?: { text: string; files: string[] }[];
  private readonly baseFor = memoised((manifest: Manifest | undefined) => this.baseOf(manifest));
  /** A manifest's entries, by the names of their files. */
  readonly entriesOf = memoised(
    (manifest: Manifest): Map<string | undefined, ManifestEntry> =>
      new Map(
        manifest.entries.flatMap((entry) => entry.paths.map((written) => [this.locate(written, manifest), entry])),
      ),
  );

  constructor(
    private readonly upstream: Upstream,
    private readonly checkout: Checkout,
    private readonly newestRuns: () => Run[],
  ) {}

  /** Every manifest that was read, or looked for in vain. */
  get inputs(): InputStatus[] {
    return [...this.statuses.values()];
  }

  /** The files that each of the policy's patterns matches. */
  get matches(): { text: string; files: string[] }[] {
    const { upstream, checkout } = this;
    return (this.matched ??= upstream.manifests.map((text) => ({
      text,
      files: checkout.list(checkout.pattern(text, upstream.placeOf('manifests'))),
    })));
  }

  /** The manifests that the policy's patterns match. */
  listed(): Manifest[] {
    return this.matches.flatMap(({ files }) => files.flatMap((file) => this.get(file) ?? []));
  }

  /** Undefined if there is no such file. One that cannot be understood has problems, and no entries. */
  get(file: string): Manifest | undefined {
    if (!this.known.has(file)) this.known.set(file, this.load(file));
    return this.known.get(file);
  }

  /** The name of a path that a manifest or a run wrote, or undefined if it leaves the checkout. */
  locate(written: string, manifest?: Manifest): string | undefined {
    const base = this.baseFor(manifest);
    const slashed = joinWithin(base, written);
    if (slashed === undefined || !written.includes('\\') || path.sep !== '/') return slashed;
    // A backslash is a Windows separator, unless a file really has one in its name.
    const literal = path.posix.join(base, written);
    return this.checkout.files.kindOf(literal) ? literal : slashed;
  }

  /** Notes a manifest that is not there, and says so. */
  missing(name: string, message: string, place?: Place): Problem {
    this.note(name, { present: false });
    return problem('input/no-manifest', message, { ...place, details: { expected_manifest_path: name } });
  }

  /** Notes a manifest that is not there, and need not be. */
  excuse(name: string): void {
    if (!this.statuses.has(name)) this.note(name, { present: false, required: false });
  }

  private baseOf(manifest?: Manifest): string {
    const { root, placeOf } = this.upstream;
    if (root !== undefined) return this.checkout.locate(root, placeOf('root'));
    return manifest ? baseOfManifest(manifest, this.checkout) : baseOfRuns(this.newestRuns(), this.checkout);
  }

  private load(file: string): Manifest | undefined {
    const text = readText(this.checkout.files, file);
    if (text.problem?.kind === 'input/missing') return undefined;
    const unread = emptyManifest(file);
    const { manifest, versions = {} } = text.problem
      ? { manifest: emptyManifest(file, [{ ...text.problem, file }]) }
      : readManifest(text.value, this.upstream, {
          files: this.checkout.files,
          locate: (written) => this.locate(written, unread),
        });
    this.note(file, { present: true, hash: text.value?.sha256, versions });
    return manifest;
  }

  private note(file: string, known: Pick<InputStatus, 'present'> & Partial<InputStatus>): void {
    const { name, optional } = this.upstream;
    this.statuses.set(file, {
      upstream: name,
      family: 'manifest',
      path: file,
      required: !optional,
      versions: {},
      ...known,
    });
  }
}
