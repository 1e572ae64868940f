import { CLASS_INFO, CLASSES, isErrorClass, type ErrorClass } from '../findings/classes.js';
import { GROUP_INFO, groupOf, GROUPS, isGroup, isKind, type Kind } from '../findings/groups.js';
import { kindInfo, KINDS } from '../findings/kinds/index.js';
import { UsageError } from '../findings/usage-error.js';
import { byText, suggestion } from '../findings/wording.js';
import { columns } from './columns.js';
import { PARTIES } from './phrases.js';

const ALL_KINDS = (Object.keys(KINDS) as Kind[]).sort(byText);

function classOf(kind: Kind): ErrorClass {
  return kindInfo(kind)?.class ?? GROUP_INFO[groupOf(kind)].class;
}

/** What a class, a group or a kind means. Without one, a list of them all. */
export function explain(topic?: string): string {
  return `${linesFor(topic?.trim()).join('\n')}\n`;
}

function linesFor(topic: string | undefined): string[] {
  if (!topic) {
    const groups = GROUPS.map((group) => [group, PARTIES[GROUP_INFO[group].party], GROUP_INFO[group].meaning]);
    return [
      'Classes',
      ...columns(CLASSES.map((name) => [name, CLASS_INFO[name].meaning])),
      '',
      'Groups, and whose problem each is',
      ...columns(groups),
    ];
  }
  const [upper, lower] = [topic.toUpperCase().replace(/[- ]/g, '_'), topic.toLowerCase()];
  const kindsWhere = (test: (kind: Kind) => boolean) =>
    columns(ALL_KINDS.filter(test).map((kind) => [kind, kindInfo(kind)?.meaning ?? '']));
  const about = ({ meaning, causes, remedy }: { meaning: string; causes: string; remedy: string }) => [
    '',
    meaning,
    '',
    `Usual causes: ${causes}`,
    `Remedy: ${remedy}`,
  ];

  if (isErrorClass(upper)) {
    return [
      upper,
      ...about(CLASS_INFO[upper]),
      `Its details: ${CLASS_INFO[upper].details.join(', ')}`,
      '',
      'Kinds',
      ...kindsWhere((kind) => classOf(kind) === upper),
    ];
  }
  if (isGroup(lower))
    return [
      `${lower} (${PARTIES[GROUP_INFO[lower].party]} problem)`,
      '',
      GROUP_INFO[lower].meaning,
      '',
      ...kindsWhere((kind) => groupOf(kind) === lower),
    ];

  const info = kindInfo(lower);
  if (isKind(lower) && info)
    return [`${lower} (${classOf(lower)}, ${PARTIES[GROUP_INFO[groupOf(lower)].party]} problem)`, ...about(info)];
  const own = isKind(lower) ? ` If a producer raised it, see "stopline explain ${groupOf(lower)}".` : '';
  const near = suggestion(topic, [...CLASSES, ...GROUPS, ...ALL_KINDS]);
  throw new UsageError(
    `"${topic}" is not one of Stopline's classes, groups or kinds.${near.includes('?') ? near : ' "stopline explain" lists them.'}${own}`,
  );
}
