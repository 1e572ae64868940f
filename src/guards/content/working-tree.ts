import type { Problem } from '../../findings/problem.js';
import { formatOf } from '../../formats/index.js';
import type { Facet, RecordRules } from '../../policy/policy.js';
import { isWorthKeeping, type Profile, type ProfiledFile, type ProfileRequest } from '../../profile/profile.js';
import { isWorthSampling } from '../../profile/sample.js';
import { Earlier } from '../../series/earlier.js';
import type { FacetFile } from '../../series/facet-files.js';
import type { FacetPast } from '../../series/facet-past.js';
import type { History } from '../../series/history.js';
import { WORKING_TREE } from '../../series/version.js';
import { isBaselineOn } from './baseline/checks/index.js';
import { anchorOf, LONGEST_NOTICED } from './baseline/screen.js';
import { judgeVanished } from './vanished.js';
import { fileJudge } from './version.js';

type FileOnDisk = Pick<FacetFile, 'file' | 'path' | 'blob'>;

export interface Judged<File> extends ProfiledFile {
  given: File;
  problems: Problem[];
}

interface Tools {
  past: FacetPast;
  history: History;
  now: number;
}

/** What is wrong with each of some files as they are on disk, by itself and against its past. */
export function judgeWorkingTree<File extends FileOnDisk>(
  files: File[],
  measure: (files: File[]) => Profile[] | Promise<Profile[]>,
  rules: RecordRules,
  { past, history, now }: Tools,
): Promise<Judged<File>[]> {
  const judge = fileJudge(rules, past);
  // What is measured in a columnar file depends on the columns that its rules had read, so it is measured again.
  const isComparable = ({ path }: File) => !formatOf(path).isColumnar;

  async function prepare(some: File[]) {
    const profiles = await measure(some);
    return some.map((given, index) => {
      const { path, blob } = given;
      const profile = profiles[index] as Profile;
      if (blob && !profile.absence && isComparable(given)) past.remember({ path, blob }, profile);
      return { given, profile };
    });
  }

  function problemsOf(given: File, own: Profile): Problem[] {
    const { file, path, blob } = given;
    if (!blob || own.absence) return own.problems;
    const profile = isComparable(given) ? own : { ...own, contents: past.profileOf({ path, blob })?.contents };
    if (past.isWaiting) return [];
    return judge({ file, series: past.timeline.seriesAt(path), profile, asOf: WORKING_TREE }, now).problems;
  }

  return history.ask({
    items: files,
    prepare,
    check: ({ given, profile }) => ({
      given,
      file: given.file,
      profile: outlineOf(profile),
      problems: problemsOf(given, profile),
    }),
  });
}

/** What the rules about a whole facet need. The rest takes too much memory to keep for every file. */
function outlineOf(profile: Profile): Profile {
  const { format, size, absence, unread, problems, count, ragged, outline, newestTime, unmet } = profile;
  return { format, size, absence, unread, problems, count, ragged, outline, newestTime, unmet };
}

/** The files that the working tree lacks, and should have. */
export async function findVanished(
  facet: Facet,
  rules: RecordRules,
  { past, history, now }: Tools,
): Promise<Problem[]> {
  if (!isBaselineOn(rules, 'input/vanished')) return [];
  const { prefix } = past.part;
  const [found = []] = await history.answer([past], () => judgeVanished(facet.name, past, WORKING_TREE, now));
  return found.map(({ problem: gone, paths }) => ({
    ...gone,
    ...(gone.file ? { file: prefix + gone.file } : facet.placeOf()),
    vanished: paths.map((path) => prefix + path),
  }));
}

/** Has git read the recent commits, and unpack the earlier versions of large files, while the present ones are read. */
export function readAhead(files: (FileOnDisk & ProfileRequest)[], { past, history, now }: Tools): Promise<unknown> {
  const isLarge = ({ source, plan }: ProfileRequest) =>
    isWorthSampling(source, plan) || (formatOf(source.file).isColumnar && isWorthKeeping(source));
  const some = files.filter((file, index) => file.blob && file.plan.contents && (index === 0 || isLarge(file)));
  return history.answer(some, (file) => {
    const [present] = past.versionsOf(past.timeline.seriesAt(file.path), WORKING_TREE, now - LONGEST_NOTICED);
    const earlier = present && new Earlier(present, past, WORKING_TREE);
    const versions = earlier ? [0, anchorOf(earlier)].flatMap((index) => earlier.at(index) ?? []) : [];
    if (isLarge(file) && !past.isWaiting) for (const version of versions) past.readAhead(version);
  });
}
