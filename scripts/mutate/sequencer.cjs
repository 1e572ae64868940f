const Sequencer = require('@jest/test-sequencer').default;

/** Runs an area's test files in the order in which it lists them. A mutant needs only one failure. */
module.exports = class extends Sequencer {
  sort(tests) {
    const place = ({ path, context }) =>
      context.config.testMatch.findIndex((glob) => path.replaceAll('\\', '/').endsWith(glob.replace('**', '')));
    return tests.toSorted((a, b) => place(a) - place(b));
  }
};
