import { createHash } from 'node:crypto';
import { fromRandomAccessReaderPromise, getFileNameLowLevel, RandomAccessReader } from 'yauzl';
import { LIMITS } from '../sources/limits.js';
import { byText } from '../util/text.js';
import { jsonFields } from './fields.js';
import type { List, Reader } from './format.js';
import { extensionOf, openHead, type Ranges } from './head.js';
import { BATCH_RECORDS, numbered } from './records.js';
import { classified, refusal, tooMany } from './refusals.js';

interface Member {
  name: string;
  size: number;
  crc: number;
}

/** Where an office document notes when it was saved, by the member that marks such a document. */
const SAVE_NOTES = new Map([
  ['[Content_Types].xml', /^docProps\//],
  ['META-INF/manifest.xml', /^meta\.xml$/],
]);
/** The container of an office document that has a password. */
const COMPOUND_FILE = Buffer.from('d0cf11e0a1b11ae1', 'hex');

/** Zip archives and the documents built on them. A record is a member. Nothing is unpacked. */
export const read: Reader = async function* (input) {
  const { file } = input;
  const head = await openHead(input);
  if (/^(xls|doc|ppt)/.test(extensionOf(file)) && head.bytes.subarray(0, 8).equals(COMPOUND_FILE))
    return { outline: 'bytes', problems: [] };
  const members = await membersOf(head).catch((error: unknown) => {
    const why = head.text.startsWith('PK')
      ? 'is cut short or damaged: its directory is not intact'
      : 'is not a zip archive';
    throw classified(error, refusal('parse/zip', file, why));
  });

  const list: List = { path: '', fields: jsonFields(), role: 'records' };
  for (let start = 0; start === 0 || start < members.length; start += BATCH_RECORDS)
    yield numbered(list, members.slice(start, start + BATCH_RECORDS), start);
  return { outline: 'list', count: members.length, problems: [], hasNoLines: true, digest: digestOf(members) };
};

/** In the order of their names, and without folders, since both depend on the program that packed them. */
async function membersOf(ranges: Ranges): Promise<Member[]> {
  // Decoding would also refuse names such as `/a`, which harm only a program that unpacks them.
  const archive = await fromRandomAccessReaderPromise(new RangeReader(ranges), ranges.size, { decodeStrings: false });
  const members: Member[] = [];
  for await (const entry of archive.eachEntry()) {
    if (archive.entriesRead > LIMITS.zipMembers) throw tooMany('members', LIMITS.zipMembers);
    // This fails unless the member is where the directory says, and ends inside the file.
    await archive.readLocalFileHeaderPromise(entry, { minimal: true });
    const name = getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, false);
    if (!name.endsWith('/')) members.push({ name, size: entry.uncompressedSize, crc: entry.crc32 });
  }
  return members.sort((a, b) => byText(a.name, b.name));
}

function digestOf(members: Member[]): string {
  const notes = members.flatMap(({ name }) => SAVE_NOTES.get(name) ?? []).at(0);
  const hash = createHash('sha256');
  for (const member of members) if (!notes?.test(member.name)) hash.update(JSON.stringify(member));
  return hash.digest('hex');
}

class RangeReader extends RandomAccessReader {
  constructor(private readonly ranges: Ranges) {
    super();
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null, bytesRead?: number) => void,
  ): void {
    const { size, read } = this.ranges;
    void Promise.resolve()
      .then(() => (position + length > size ? 0 : read(position, position + length).copy(buffer, offset)))
      .then((bytesRead) => done(null, bytesRead), done);
  }
}
