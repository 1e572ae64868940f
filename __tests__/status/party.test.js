import { problem } from '../../src/findings/problem.js';
import { incidentsOf } from '../../src/commands/replay/incidents.js';
import { whose } from '../../src/reporters/phrases.js';

test("an error inside a producer is the pipeline's problem in a past incident too", () => {
  const found = { ...problem('internal/error', 'The fetch crashed'), party: 'pipeline' };
  const [incident] = incidentsOf('ingest', 'run-record', [{ files: [], problem: found, from: 1, to: 2 }], 3);
  expect(whose(incident)).toBe("the pipeline's problem");
});
