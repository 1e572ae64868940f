import { checksFor } from '../../src/guards/content/baseline/checks/index.js';

const kindsFor = (rules) => checksFor(rules).map(({ kind }) => kind);
const SHAPE = Array(3).fill('structure/shape-lost');

test.each([
  [{ baseline: true }, []],
  [{ keepShape: true }, []],
  [{ baseline: ['field/gone'] }, ['field/gone']],
  [{ baseline: ['structure/shape-lost'] }, SHAPE],
  [{ baseline: ['structure/shape-lost'], keepShape: true }, []],
  [{ keepShape: false }, [...SHAPE, 'field/gone']],
])('%j turns off %j', (rules, off) => {
  expect(kindsFor({}).filter((kind) => !kindsFor(rules).includes(kind))).toEqual(off);
});

test.each([
  [{}, []],
  [{ keepShape: true }, SHAPE],
  [{ maxShrink: 0 }, ['integrity/shrunk']],
])('with no baseline, %j leaves %j', (rules, on) => {
  expect(kindsFor({ baseline: false, ...rules })).toEqual(on);
});

test('time, habit and an acceptance do not excuse what holds no data or breaks a written rule', () => {
  const strict = checksFor({ maxShrink: 0.1 }).filter(
    ({ neverSettles, needsOneVersion }) => neverSettles ?? needsOneVersion,
  );
  expect(strict).toMatchObject([
    { kind: 'integrity/shrunk', neverSettles: true, needsOneVersion: true, despite: ['habit'] },
    {
      kind: 'structure/shape-lost',
      neverSettles: true,
      needsOneVersion: true,
      despite: ['habit', 'acceptance'],
      isFinal: true,
    },
    { kind: 'structure/shape-lost', neverSettles: true, needsOneVersion: true, isFinal: true },
    { kind: 'integrity/emptied', neverSettles: true, isFinal: true },
    { kind: 'structure/shape-lost', needsOneVersion: true, isFinal: true },
    { kind: 'field/emptied', neverSettles: true },
  ]);
});
