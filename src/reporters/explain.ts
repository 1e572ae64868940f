import { CLASS_INFO, CLASSES, isErrorClass, type ErrorClass } from '../findings/classes.js';
import { GROUP_INFO, groupOf, GROUPS, isGroup, isKind, type Group, type Kind } from '../findings/groups.js';
import { classOf, kindInfo, KINDS } from '../findings/kinds/index.js';
import type { KindInfo } from '../findings/kinds/kind-info.js';
import { UsageError } from '../findings/usage-error.js';
import { byText, suggestion } from '../util/text.js';
import { columns } from './columns.js';
import { PARTIES } from './phrases.js';

const ALL_KINDS = (Object.keys(KINDS) as Kind[]).sort(byText);

/** What a class, a group or a kind means. Without one, a list of them all. */
export function explain(topic?: string): string {
  return `${linesFor(topic?.trim()).join('\n')}\n`;
}

function linesFor(topic: string | undefined): string[] {
  if (!topic) return overview();
  const [upper, lower] = [topic.toUpperCase().replace(/[- ]/g, '_'), topic.toLowerCase()];
  if (isErrorClass(upper)) return aboutClass(upper);
  if (isGroup(lower)) return aboutGroup(lower);
  const info = kindInfo(lower);
  if (!isKind(lower) || !info) throw unknownTopic(topic);
  return [`${lower} (${classOf(lower)}, ${partyIn(groupOf(lower))} problem)`, ...about(info)];
}

function overview(): string[] {
  return [
    'Classes',
    ...columns(CLASSES.map((name) => [name, CLASS_INFO[name].meaning])),
    '',
    'Groups, and whose problem each is',
    ...columns(GROUPS.map((group) => [group, partyIn(group), GROUP_INFO[group].meaning])),
  ];
}

function aboutClass(name: ErrorClass): string[] {
  const info = CLASS_INFO[name];
  const kinds = kindsWhere((kind) => classOf(kind) === name);
  return [name, ...about(info), `Its details: ${info.details.join(', ')}`, '', 'Kinds', ...kinds];
}

function aboutGroup(group: Group): string[] {
  const kinds = kindsWhere((kind) => groupOf(kind) === group);
  return [`${group} (${partyIn(group)} problem)`, '', GROUP_INFO[group].meaning, '', ...kinds];
}

function about({ meaning, causes, remedy }: KindInfo): string[] {
  return ['', meaning, '', `Usual causes: ${causes}`, `Remedy: ${remedy}`];
}

function kindsWhere(test: (kind: Kind) => boolean): string[] {
  return columns(ALL_KINDS.filter(test).map((kind) => [kind, kindInfo(kind)?.meaning ?? '']));
}

function partyIn(group: Group): string {
  return PARTIES[GROUP_INFO[group].party];
}

function unknownTopic(topic: string): UsageError {
  const lower = topic.toLowerCase();
  const near = suggestion(topic, [...CLASSES, ...GROUPS, ...ALL_KINDS]);
  // Without a near miss, the suggestion would only be the start of a long list.
  const hint = near.includes('?') ? near : ' "stopline explain" lists them.';
  const own = isKind(lower) ? ` If a producer raised it, see "stopline explain ${groupOf(lower)}".` : '';
  return new UsageError(`"${topic}" is not one of Stopline's classes, groups or kinds.${hint}${own}`);
}
