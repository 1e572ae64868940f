import { problem, type Problem } from '../../findings/problem.js';
import { formatOf } from '../../formats/index.js';
import { sum } from '../../util/statistics.js';
import { counted, formatNumber, listed } from '../../util/text.js';
import type { Outcomes } from '../ledger/outcomes.js';
import { mismatch } from './counts.js';
import type { MeasuredFile } from './files.js';
import type { Generation } from './generation.js';

/** `emitted` is the number of records in the output files, which is no less than the ledger says were made. */
export function judgeEmitted(generation: Generation, files: MeasuredFile[], ledger?: Outcomes): Problem[] {
  const outputs = files.filter(({ listing: { role = 'output' } }) => role === 'output');
  // A file that should parse and does not has a finding of its own, and no count to add.
  if (
    outputs.some(
      ({ profile }) => profile.count === undefined && profile.size > 0 && (profile.absence ?? profile.problems[0]),
    )
  )
    return [];

  const trusted = outputs.filter(isTrusted);
  const sumOf = (some: MeasuredFile[]) => sum(some.map(recordsIn));
  // A file that declares no count may be a note, or the same records again in another format.
  const surelyCounted = outputs.filter(
    ({ name, listing }) => formatOf(name).isCountRequired ?? typeof listing.records === 'number',
  );
  const sure = new Set(surelyCounted);
  const emitted = sumOf(outputs.filter((file) => sure.has(file) || !file.profile.isCountLoose));
  const declared = generation.value.counts.emitted;
  const found: Problem[] = [];
  // A CSV library counts the notes below a table, and takes its first row for a header.
  const surplus = sum(outputs.map(({ profile: { count = 0, plainCount = count } }) => plainCount - count));
  if (![emitted, sumOf(surelyCounted), sumOf(outputs)].some((total) => [total, total + surplus].includes(declared))) {
    const message = `emitted is ${formatNumber(declared)}, and the output files hold ${counted(emitted, 'record')}`;
    found.push(mismatch(generation, message, { emitted }));
  }
  const least = Math.max(ledger?.outputs ?? 0, Math.min(1, ledger?.counts.NORMALIZED ?? 0));
  if (found.length === 0 && declared < least && surelyCounted.length === outputs.length) {
    const message = `emitted is ${formatNumber(declared)}, and the NORMALIZED items of its ledger have at least ${counted(least, 'output')}`;
    found.push(mismatch(generation, message, { emitted: least }));
  }
  if (trusted.length > 0) {
    const names = listed(trusted.map(({ name }) => name));
    found.push(
      problem('input/unchecked', `The records of ${names} cannot be counted, so their declared number was used`, {
        ...generation.placeOf('files'),
        remedy: 'Also write the records in a format that can be counted, and give this file the role support.',
      }),
    );
  }
  return found;
}

function recordsIn(file: MeasuredFile): number {
  const { count = 0, isCountLoose } = file.profile;
  return isCountLoose || isTrusted(file) ? (file.listing.records ?? count) : count;
}

/** Whether its declared count has to be taken on trust. */
function isTrusted({ listing: { records }, profile: { count, isCountLoose } }: MeasuredFile): boolean {
  return Boolean(records) && (count === undefined || (isCountLoose === true && count !== records));
}
