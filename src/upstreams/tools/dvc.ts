import path from 'node:path';
import { problem, type Place } from '../../findings/problem.js';
import { readDocument, type Document } from '../../formats/documents.js';
import { isObject, ownValue, textOf, toList, valueAt } from '../../util/values.js';
import { emptyManifest, REMOTE, type Manifest, type ManifestFormat, type Surroundings } from '../manifest.js';
import { Declared, isUrl } from './declared.js';
import { EMPTY_FOLDER, filesInFolder } from './dvc-hashes.js';

const FOLDER = /\.dir$/;

/** A dependency or an output of a stage. */
interface Item {
  stage: string;
  /** From the lock's folder. */
  path: string;
  written: unknown;
  place: () => Place;
}

/** `dvc.lock`, from DVC 2 on. Each stage's outputs are verified, and so is their use by later stages. */
export const dvcLock: ManifestFormat = {
  recognises: (value) => isObject(value) && value.schema === '2.0' && isObject(value.stages),

  read(document, _upstream, surroundings) {
    const manifest = emptyManifest(document.file);
    const pipeline = readDocument(surroundings.files, path.posix.join(path.posix.dirname(document.file), 'dvc.yaml'));
    if (pipeline.problem && pipeline.problem.kind !== 'input/missing') manifest.problems.push(pipeline.problem);
    const defined = valueAt(pipeline.value?.value, '/stages');
    const [outputs, uses]: [Item[], Item[]] = [[], []];
    const locked = Object.keys(valueAt(document.value, '/stages') as object);
    const hasRun = (name: string) => locked.some((stage) => stage === name || stage.startsWith(`${name}@`));
    for (const name of isObject(defined) ? Object.keys(defined) : [])
      if (!hasRun(name)) manifest.unchecked.push('a stage of dvc.yaml that has never run');
    for (const stage of locked) {
      const { isRetired, isFrozen, folder } = definitionOf(stage, defined);
      if (isRetired) continue;
      if (folder.includes('${')) manifest.unchecked.push('a stage whose wdir comes from a variable');
      else {
        outputs.push(...itemsOf(document, ['stages', stage, 'outs'], stage, folder, manifest));
        if (!isFrozen) uses.push(...itemsOf(document, ['stages', stage, 'deps'], stage, folder, manifest));
      }
    }
    for (const output of outputs) addOutput(output, manifest, surroundings);
    judgeUses(uses, outputs, manifest, surroundings);
    return manifest;
  },
};

/** What `dvc add` and `dvc import` write beside the data, as `NAME.dvc`. */
export const dvcFile: ManifestFormat = {
  recognises: (value) => isObject(value) && Array.isArray(value.outs),

  read(document, _upstream, surroundings) {
    const manifest = emptyManifest(document.file);
    for (const output of trackedBy(document, manifest)) addOutput(output, manifest, surroundings);
    return manifest;
  },
};

function trackedBy(document: Document, manifest: Manifest): Item[] {
  return itemsOf(document, ['outs'], document.file, textOf(valueAt(document.value, '/wdir')) ?? '.', manifest);
}

/** The record of a dependency that no stage writes, if `dvc add` made one beside it. */
function addedAs({ path: where }: Item, { files, locate }: Surroundings): Item | undefined {
  const name = locate(`${where}.dvc`);
  const document = name === undefined ? undefined : readDocument(files, name).value;
  const tracked = document ? trackedBy(document, emptyManifest(document.file)) : [];
  return tracked.find((item) => item.path === path.posix.basename(where));
}

/** The lock leaves a stage's working directory to `dvc.yaml`, and keeps a stage that was removed from there. */
function definitionOf(stage: string, defined: unknown) {
  const [, name = stage, item = ''] = /^(.*?)@(.*)$/.exec(stage) ?? [];
  const group = ownValue(defined, name);
  const definition = ownValue(group, 'do') ?? group;
  const wdir = ownValue(definition, 'wdir');
  const variable = Array.isArray(ownValue(group, 'foreach')) ? '${item}' : '${key}';
  return {
    isRetired: isObject(defined) && group === undefined,
    isFrozen: ownValue(definition, 'frozen') === true,
    folder: typeof wdir === 'string' ? wdir.split(variable).join(item) : '.',
  };
}

function itemsOf(
  { value, placeOf }: Document,
  keys: string[],
  stage: string,
  folder: string,
  manifest: Manifest,
): Item[] {
  return toList(keys.reduce(ownValue, value) ?? []).flatMap((written, index) => {
    const place = () => placeOf(...keys, index);
    const own = valueAt(written, '/path');
    if (typeof own === 'string') {
      const isElsewhere = isUrl(own) || path.posix.isAbsolute(own);
      return { stage, written, place, path: isElsewhere ? own : path.posix.join(folder, own) };
    }
    new Declared(place, manifest.problems).malformed(`each of the ${keys.at(-1) ?? ''} needs a path`);
    return [];
  });
}

function addOutput({ path: where, written, place }: Item, manifest: Manifest, surroundings: Surroundings): void {
  const declared = new Declared(place, manifest.problems);
  // DVC 3 names its hash. Where that is absent, the entry is from DVC 2.
  const isDos2Unix = valueAt(written, '/hash') === undefined;
  const hashOf = (md5: unknown) => {
    const hash = declared.hash(typeof md5 === 'string' ? md5.replace(FOLDER, '') : md5, 'md5');
    return hash && { ...hash, isDos2Unix };
  };
  const addFile = (file: string, claims: unknown) => {
    const size = isDos2Unix ? undefined : declared.number(valueAt(claims, '/size'), 'size');
    manifest.entries.push({
      paths: [file],
      place,
      hash: hashOf(valueAt(claims, '/md5')),
      size,
      mayBeFolder: !valueAt(claims, '/md5'),
    });
  };
  const [md5, listed] = [valueAt(written, '/md5'), valueAt(written, '/files')];

  if (isUrl(where)) manifest.unchecked.push(REMOTE);
  else if (Array.isArray(listed)) {
    for (const file of listed) {
      const name = valueAt(file, '/relpath');
      if (typeof name === 'string') addFile(path.posix.join(where, name), file);
      else declared.malformed('each file of a folder needs a relpath');
    }
  } else if (typeof md5 !== 'string' || !FOLDER.test(md5)) addFile(where, written);
  else {
    const hash = hashOf(md5);
    const located = surroundings.locate(where);
    const names = located === undefined ? undefined : filesInFolder(surroundings.files, located);
    if (!hash || (hash.hex === EMPTY_FOLDER && !names?.length)) return;
    // With no file in it, the folder is reported as absent.
    if (located === undefined || !names?.length) manifest.entries.push({ paths: [where], place, hash });
    else {
      const folder = {
        name: located,
        hash,
        names,
        place,
        declaredFiles: declared.number(valueAt(written, '/nfiles'), 'nfiles'),
      };
      for (const name of names) manifest.entries.push({ paths: [path.posix.join(where, name)], place, folder });
    }
  }
}

/** A stage that read another version of an earlier stage's output, or of added data, has not been run since. */
function judgeUses(uses: Item[], outputs: Item[], { file, problems }: Manifest, surroundings: Surroundings): void {
  const made = new Map(outputs.map((output) => [output.path, output]));
  for (const use of uses) {
    const output = made.get(use.path) ?? addedAs(use, surroundings);
    const [was, is] = [use, output].map((item) => valueAt(item?.written, '/md5'));
    const isComparable = valueAt(use.written, '/hash') === valueAt(output?.written, '/hash');
    if (!output || typeof was !== 'string' || typeof is !== 'string' || was === is || !isComparable) continue;
    const message = `The stage ${use.stage} was run on another version of ${use.path} than ${output.stage} last ${made.has(use.path) ? 'wrote' : 'recorded'}`;
    const details = { manifest_path: file, observed_hash: is, declared_hash: was };
    problems.push(problem('integrity/chain', message, { ...use.place(), details, remedy: 'Run dvc repro.' }));
  }
}
