import type { Place, Problem } from '../findings/problem.js';
import type { Version } from '../findings/run-record.js';
import type { Document } from '../formats/documents.js';
import type { Layout } from '../formats/format.js';
import type { Upstream } from '../policy/policy.js';
import type { Folder } from '../sources/folder.js';
import type { JsonObject } from '../util/values.js';
import type { DeclaredHash } from './hashes.js';

/** What a manifest declares, whichever tool wrote it. Its paths are as it wrote them. */
export interface Manifest {
  file: string;
  /** Whether paths start at the working directory, or at the manifest's own folder, unless the policy gives a root. */
  base: 'working-directory' | 'own-folder';
  entries: ManifestEntry[];
  /** What it lists and gives no means to verify, such as "the content of a URL", once for each entry. */
  unchecked: string[];
  /** The manifests that this one was derived from. */
  inputs: { path: string; hash?: string; isOptional: boolean; place: () => Place }[];
  runId?: string;
  /** What is wrong with the manifest itself. */
  problems: Problem[];
}

export interface ManifestEntry {
  /** More than one, where a file is split into parts. */
  paths: string[];
  /** Finding a line means parsing the manifest again, so it waits until something is wrong. */
  place: () => Place;
  schema?: { family?: string; version: Version };
  hash?: DeclaredHash;
  size?: number;
  count?: number;
  timeRange?: { field?: string; min: number; max: number };
  layout?: Layout;
  /** A Table Schema for its records, without its foreign keys. */
  tableSchema?: JsonObject;
  foreignKeys?: { fields: string[]; target: ManifestEntry; targetFields: string[] }[];
  /** Set where it is parsed even with no count and no rules, since the manifest promises its format. */
  isParsed?: boolean;
  /** A JSON pointer to the records, where they are not at the top. */
  at?: string;
  /** Set where `count` may be of a table's rows below its header, blank ones too, and not of its records. */
  countsRows?: boolean;
  mayBeFolder?: boolean;
  /** Set where the file has no hash of its own, and counts towards its folder's. */
  folder?: DeclaredFolder;
  /** Set where the manifest has a version that is not accepted, so that its data must not be read. */
  isSealed?: boolean;
}

interface DeclaredFolder {
  name: string;
  hash: DeclaredHash;
  /** The files that are in it now, in the order of their entries. */
  names: string[];
  declaredFiles?: number;
  place: () => Place;
}

/** For a format that is not understood without the files around it. */
export interface Surroundings {
  files: Folder;
  /** The name of a path that starts at the manifest's folder, or undefined if it leaves the checkout. */
  locate: (written: string) => string | undefined;
}

export interface ManifestFormat {
  recognises: (value: unknown, upstream: Upstream) => boolean;
  read: (document: Document, upstream: Upstream, surroundings: Surroundings) => Manifest;
  versionsOf?: (value: unknown) => Record<string, Version>;
}

/** What a manifest lists by its address. Stopline fetches nothing. */
export const REMOTE = 'the content of a URL';

export function emptyManifest(file: string, problems: Problem[] = []): Manifest {
  return { file, base: 'own-folder', entries: [], unchecked: [], inputs: [], problems };
}
