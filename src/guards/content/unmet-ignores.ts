import { problem, type Problem } from '../../findings/problem.js';
import type { Facet } from '../../policy/policy.js';
import type { Profile } from '../../profile/profile.js';
import { listed } from '../../util/text.js';

/** A mistyped name ignores nothing, and the timestamp that it meant would keep a frozen facet fresh for ever. */
export function judgeIgnores(facet: Facet, profiles: Profile[]): Problem[] {
  const isWhole = profiles.every(
    ({ unmet, problems, ragged }) => unmet && (ragged ?? !problems.some(({ kind }) => kind.startsWith('parse/'))),
  );
  if (!isWhole || profiles.every(({ count }) => count === 0)) return [];
  const lists = [
    { key: 'ignore-fields', part: 'fields', written: facet.ignoreFields, what: '' },
    {
      key: 'ignore-lines',
      part: 'lines',
      written: facet.ignoreLines.map(({ source }) => source),
      what: 'a line that matches ',
    },
  ] as const;
  return lists.flatMap(({ key, part, written, what }) => {
    const absent = written.filter((entry) => profiles.every(({ unmet }) => unmet?.[part].includes(entry)));
    if (absent.length === 0) return [];
    const message = `No file of ${facet.name} has ${what}${listed(absent)}, which ${key} names`;
    const severity = absent.length < written.length ? 'notice' : 'error';
    return [problem('input/nothing-to-ignore', message, { ...facet.placeOf(key), severity })];
  });
}
