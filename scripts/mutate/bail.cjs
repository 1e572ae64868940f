// Stryker cannot make jest stop at the first failure. This environment skips the tests that come after it.
const TestEnvironment = require('../../__tests__/support/environment.cjs');

let killed;

module.exports = class extends TestEnvironment {
  handleTestEvent({ name, test }) {
    const mutant = this.global.__stryker__?.activeMutant;
    if (mutant === undefined) return;
    if (name === 'test_fn_failure') killed = mutant;
    if (name === 'test_start' && killed === mutant) test.mode = 'skip';
  }
};
