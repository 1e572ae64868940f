import { problem, type Problem } from '../../findings/problem.js';
import { keyOf } from '../../formats/fields.js';
import type { FieldReference, Publication, RecordRules } from '../../policy/policy.js';
import { KeyIndex } from '../../profile/key-index.js';
import { layoutUnder } from '../../profile/profile.js';
import type { Profiler } from '../../profile/profiler.js';
import { overFields, type Rule } from '../../profile/rules/rule.js';
import { createPattern } from '../../sources/pattern.js';
import { memoised } from '../../util/once.js';
import { toList } from '../../util/values.js';
import type { ListedFile } from './files.js';

const patternOf = memoised((written: string) => createPattern(written, '', written));

/** Whether a name or a glob in the policy means this file of a generation. */
export function means(written: string, name: string): boolean {
  return written === name || patternOf(written).matches(name);
}

/** The rules for a file. Where several entries of `files` match it, the later one has the last word on a rule. */
export function rulesFor({ files }: Publication, name: string): RecordRules {
  const matching = [...files].filter(([written]) => means(written, name));
  return Object.fromEntries(
    matching.flatMap(([, rules]) => Object.entries<unknown>(rules).filter(([, rule]) => rule !== undefined)),
  );
}

/** The files that the policy has rules or references for, and that the generation does not have. */
export function absentFiles(publication: Publication, listed: string[]): Problem[] {
  const named = [
    ...publication.files.keys(),
    ...publication.references.flatMap(({ from, to }) => [from.file, to.file]),
  ];
  return [...new Set(named)]
    .filter((written) => !listed.some((name) => means(written, name)))
    .map((written) => {
      const message = `The policy names ${written}, and the generation lists no such file`;
      return problem('publish/missing-file', message, publication.placeOf('files', written));
    });
}

/**
 * Reads the files that references point into, and gives a rule for each reference, by the files that it starts from.
 */
export async function referenceRules(
  publication: Publication,
  files: ListedFile[],
  profiler: Profiler,
): Promise<{ from: string; rule: Rule }[]> {
  const references = publication.references.map((reference) => ({ ...reference, known: new KeyIndex() }));
  const requests = references.flatMap(({ to, known }) => {
    const collect = overFields([to.field], () => ({ take: ([value]) => void known.add(keyOf(value), 0) }));
    const targets = files.filter(({ name }) => means(to.file, name));
    return targets.map(({ name, source }) => {
      const rules = rulesFor(publication, name);
      return { source, plan: { rules: [collect], at: rules.at, layout: layoutUnder(rules) } };
    });
  });
  await profiler.profile(requests);
  return references.map(({ from, to, known }) => ({ from: from.file, rule: referenceRule(from.field, to, known) }));
}

function referenceRule(field: string, to: FieldReference, known: KeyIndex): Rule {
  return overFields([field], ({ tally }) => ({
    take([value], position) {
      if (toList(value).every((item) => known.get(keyOf(item)) !== undefined)) return;
      tally.add('integrity/reference', position, `${field} matches no ${to.field} in ${to.file}`);
    },
  }));
}
