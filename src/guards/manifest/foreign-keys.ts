import { hasFields } from '../../formats/index.js';
import type { ProfileRequest } from '../../profile/profile.js';
import type { Profiler } from '../../profile/profiler.js';
import type { Rule } from '../../profile/rules/rule.js';
import type { ManifestEntry } from '../../upstreams/manifest.js';

/**
 * Reads the files that an entry's foreign keys lead to, and gives a rule for each key.
 * @param partsOf How to read each part of an entry's file that could be opened.
 * @param unchecked Takes each key whose target cannot be read.
 */
export async function prepareForeignKeys(
  { tableSchema = {}, foreignKeys = [] }: ManifestEntry,
  partsOf: (entry: ManifestEntry) => ProfileRequest[],
  profiler: Profiler,
  unchecked: string[],
): Promise<((isLaterPart: boolean) => Rule)[]> {
  const rules = [];
  for (const { fields, target, targetFields } of foreignKeys) {
    const { ForeignKey } = await import('../../profile/rules/foreign-key.js');
    const key = new ForeignKey();
    const columns = { tableSchema: target.tableSchema ?? {}, fields: targetFields };
    const parts = partsOf(target).filter(({ source, plan }) => hasFields(source.file, plan.layout));
    const profiles = await profiler.profile(
      parts.map(({ source, plan }, index) => ({
        source,
        plan: { ...plan, rules: [key.collector(columns, index > 0)] },
      })),
    );
    const where = `${targetFields.join(' and ')} in ${target.paths.join(', ')}`;
    if (profiles.filter(({ count }) => count !== undefined).length < target.paths.length)
      unchecked.push('a foreign key whose target cannot be read');
    else rules.push((isLaterPart: boolean) => key.rule({ tableSchema, fields }, where, isLaterPart));
  }
  return rules;
}
