import type { Problem } from '../../findings/problem.js';
import { formatOf } from '../../formats/index.js';
import type { RecordRules } from '../../policy/record-rules.js';
import type { ProfiledFile } from '../../profile/profile.js';
import type { FacetFile } from '../../series/facet-files.js';
import type { FacetPast } from '../../series/facet-past.js';
import type { History } from '../../series/history.js';
import { WORKING_TREE } from '../../series/version.js';
import { fileJudge } from './version.js';

/** What is wrong with each of some files as they are on disk, by itself and against its past. */
export async function judgeWorkingTree(
  files: (FacetFile & ProfiledFile)[],
  rules: RecordRules,
  past: FacetPast,
  history: History,
  now: number,
): Promise<Problem[]> {
  // What is measured in a columnar file depends on the columns that its rules had read, so it is measured again.
  const isComparable = ({ path, profile }: (typeof files)[number]) => !profile.absence && !formatOf(path).isColumnar;
  for (const file of files)
    if (file.blob && isComparable(file)) past.remember({ path: file.path, blob: file.blob }, file.profile);

  const judge = fileJudge(rules, past);
  const found = await history.answer(files, (present) => {
    const { file, path, blob, profile } = present;
    if (!blob || profile.absence) return profile.problems;
    const measured = isComparable(present)
      ? profile
      : { ...profile, contents: past.profileOf({ path, blob })?.contents };
    if (past.isWaiting) return [];
    return judge({ file, series: past.timeline.seriesAt(path), profile: measured, asOf: WORKING_TREE }, now).problems;
  });
  return found.flat();
}
