import path from 'node:path';
import type { Checkout } from '../../checkout/checkout.js';
import { parseDocument, readText, type TextFile } from '../../checkout/documents.js';
import { joinWithin } from '../../checkout/folder.js';
import { problem, type Place, type Problem } from '../../findings/problem.js';
import type { InputStatus } from '../../findings/report.js';
import type { Upstream } from '../../policy/policy.js';
import { isChecksumList, readChecksumList } from '../formats/checksums.js';
import { dbtArtifactOf } from '../formats/dbt.js';
import { MANIFEST_FORMATS } from '../formats/index.js';
import { emptyManifest, type Manifest } from '../manifest.js';

/** An upstream's manifests, each read once however many things point at it. */
export class Manifests {
  /** Every manifest that was read, or looked for in vain. */
  readonly inputs: InputStatus[] = [];
  private readonly known = new Map<string, Manifest | undefined>();

  constructor(
    private readonly upstream: Upstream,
    private readonly checkout: Checkout,
  ) {}

  /** Undefined if there is no such file. One that cannot be understood has problems, and no entries. */
  get(file: string): Manifest | undefined {
    if (!this.known.has(file)) this.known.set(file, this.load(file));
    return this.known.get(file);
  }

  /** The name of a path that a manifest or a run wrote, or undefined if it leaves the checkout. */
  locate(written: string, manifest?: Manifest): string | undefined {
    const { root, placeOf } = this.upstream;
    const isOwnFolder = root === undefined && manifest?.base === 'own-folder';
    const base = isOwnFolder ? path.posix.dirname(manifest.file) : this.checkout.locate(root ?? '.', placeOf('root'));
    const slashed = joinWithin(base, written);
    // A backslash is a Windows separator, unless a file really has one in its name.
    const literal = path.posix.join(base, written);
    return slashed !== undefined &&
      slashed !== literal &&
      written.includes('\\') &&
      this.checkout.files.kindOf(literal) &&
      path.sep === '/'
      ? literal
      : slashed;
  }

  /** Notes a manifest that is not there, and says so. */
  missing(name: string, message: string, place?: Place): Problem {
    if (!this.inputs.some((input) => input.path === name)) this.inputs.push({ ...this.status(name), present: false });
    return problem('input/no-manifest', message, { ...place, details: { expected_manifest_path: name } });
  }

  private load(file: string): Manifest | undefined {
    const text = readText(this.checkout.files, file);
    if (text.problem?.kind === 'input/missing') return undefined;
    const { manifest, versions = {} } = text.problem
      ? { manifest: emptyManifest(file, [{ ...text.problem, file }]) }
      : readManifest(text.value, this.upstream);
    this.inputs.push({ ...this.status(file), hash: text.value?.sha256, versions });
    return manifest;
  }

  private status(file: string): InputStatus {
    return {
      upstream: this.upstream.name,
      family: 'manifest',
      path: file,
      present: true,
      required: !this.upstream.optional,
      versions: {},
    };
  }
}

export function readManifest(
  source: TextFile,
  upstream: Upstream,
): { manifest: Manifest; versions?: InputStatus['versions'] } {
  const { file } = source;
  if (isChecksumList(source)) return { manifest: readChecksumList(source) };
  const { value: document, problem: unparsed } = parseDocument(source);
  if (unparsed) return { manifest: emptyManifest(file, [unparsed]) };
  const format = MANIFEST_FORMATS.find(({ recognises }) => recognises(document.value, upstream));
  if (format) return { manifest: format.read(document, upstream), versions: format.versionsOf?.(document.value) };

  const message = dbtArtifactOf(document.value)
    ? `${file} is from dbt, whose manifest.json is a project graph, not a list of checksums. Give run_results.json to run-records instead`
    : `${file} is not a manifest that Stopline knows. It has no manifest_version, and is no checksum list or data package. Describe its layout under fields.manifest`;
  return {
    manifest: emptyManifest(file, [
      problem('unsupported/format', message, { file, line: 1, details: { artifact_family: 'manifest' } }),
    ]),
  };
}
