const path = require('node:path');
const { pathToFileURL } = require('node:url');
const TestEnvironment = require('../../__tests__/support/environment.cjs');

let killed;

module.exports = class extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    this.mutant = process.env.__STRYKER_ACTIVE_MUTANT__;
    this.mutatedFiles = config.projectConfig.testEnvironmentOptions.mutatedFiles;
    // Stryker names the tests that reach a mutant, unless it is in code that runs as a module loads.
    this.needsNewModules = this.mutant !== undefined && !config.globalConfig.testNamePattern;
  }

  /** Lets Stryker reach the copy of the source that all test files share. */
  async setup() {
    await super.setup();
    if (this.needsNewModules) {
      delete this.global.process.env.COMPILED_SOURCE;
      return;
    }
    globalThis.__stryker__ = Object.assign(this.global.__stryker__, { activeMutant: this.mutant });
    // Loaded before any test, so that Stryker does not credit what runs on loading to the first one.
    for (const file of this.mutatedFiles) {
      const compiled = path.join(process.env.COMPILED_SOURCE, path.relative('src', file).replace(/ts$/, 'js'));
      await import(pathToFileURL(compiled).href);
    }
  }

  /** Stryker cannot make jest stop at the first failure, so this skips the tests that come after it. */
  handleTestEvent({ name, test }) {
    if (this.mutant === undefined) return;
    if (name === 'test_fn_failure') killed = this.mutant;
    if (name === 'test_start' && killed === this.mutant) test.mode = 'skip';
  }
};
