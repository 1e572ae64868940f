import type { KnownKind } from '../../findings/kinds/index.js';
import { problem, type Problem } from '../../findings/problem.js';
import { familyGlob } from '../../series/dated.js';
import type { Earlier } from '../../series/earlier.js';
import { markOf } from '../../series/version.js';

interface Fault extends Partial<Pick<Problem, 'severity' | 'accept'>> {
  kind: KnownKind;
  /** It follows the file's name. */
  message: string;
  /** The index of the last good version, or one past the oldest if none was good. */
  lastGood: number;
}

/** The problem of a file that has been wrong since some version, unless a commit has accepted it in that time. */
export function problemSince(file: string, earlier: Earlier, fault: Fault): Problem | undefined {
  const { kind, message, lastGood, severity, accept = familyGlob(earlier.present) } = fault;
  if (earlier.isAcceptedAfter(lastGood)) return undefined;
  const [good, bad] = [earlier.at(lastGood), earlier.at(lastGood - 1)];
  const history = { lastGood: good && markOf(good), firstBad: bad && markOf(bad) };
  return problem(kind, `${file} ${message}`, { file, line: 1, severity, history, accept });
}
