// The least that any check of a JSONL file must do: hash it and parse each line, on one thread.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { StringDecoder } from 'node:string_decoder';

const hash = createHash('sha256');
const decoder = new StringDecoder();
let rest = '';
let count = 0;
for await (const chunk of fs.createReadStream(process.argv[2], { highWaterMark: 2 ** 20 })) {
  hash.update(chunk);
  const lines = (rest + decoder.write(chunk)).split('\n');
  rest = lines.pop();
  for (const line of lines) JSON.parse(line);
  count += lines.length;
}
console.log(count, hash.digest('hex'));
