import { GROUPS, isGroup, isKind } from '../../findings/groups.js';
import type { WrittenPolicy } from '../../schemas/written-policy.generated.js';
import { suggestion } from '../../util/text.js';
import type { Cursor } from '../cursor.js';
import type { Waiver } from '../policy.js';

type WrittenWaiver = NonNullable<WrittenPolicy['waivers']>[number];

export function readWaiver({ subject, kind, until, reason }: WrittenWaiver, here: Cursor): Waiver {
  if (kind !== undefined && !isGroup(kind) && !isKind(kind)) {
    here.at('kind').refuse(`"${kind}" is neither a kind nor a group.${suggestion(kind.replace(/\/.*/, ''), GROUPS)}`);
  }
  return { subject, kind, until: here.at('until').day(until), reason: reason.trim(), place: here.placeOf() };
}
