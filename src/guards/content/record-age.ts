import { problem, type Problem } from '../../findings/problem.js';
import type { RecordRules } from '../../policy/policy.js';
import type { ProfiledFile } from '../../profile/profile.js';
import { DAY, formatDuration } from '../../util/time.js';

/** A local time without a zone can be up to 14 hours ahead of UTC. */
const ZONE_TOLERANCE = DAY;

/**
 * `records.max-age`, over files that hold one body of data between them, such as a file for each day. Old parts are
 * no fault, so only the file with the newest record can be too old.
 */
export function judgeRecordAge(files: ProfiledFile[], { timestamp, maxAge }: RecordRules, now: number): Problem[] {
  if (timestamp === undefined || maxAge === undefined) return [];
  const aged = files.flatMap(({ file, profile: { newestTime, count } }) => {
    if (newestTime !== undefined) return [{ file, age: now - newestTime }];
    return count === 0 ? [{ file, age: Infinity }] : [];
  });
  const newestIn = (file: string) => `The newest ${timestamp} in ${file}`;
  const ahead = aged
    .filter(({ age }) => -age > ZONE_TOLERANCE)
    .map(({ file, age }) => {
      const message = `${newestIn(file)} lies ${formatDuration(-age)} ahead, so it cannot show that the data is fresh`;
      return problem('integrity/future-date', message, { file, line: 1 });
    });

  const [newest] = aged.sort((a, b) => a.age - b.age || 0);
  if (!newest || newest.age <= maxAge) return ahead;
  const { file, age } = newest;
  const message = Number.isFinite(age)
    ? `${newestIn(file)} is ${formatDuration(age)} old; the limit is ${formatDuration(maxAge)}`
    : `${file} has no records, so none is within ${formatDuration(maxAge)}`;
  return [problem('freshness/old-records', message, { file, line: 1, details: { expected_path: file } })];
}
