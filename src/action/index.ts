import * as core from '@actions/core';
import { UsageError } from '../findings/usage-error.js';
import { EXIT_USAGE } from '../findings/verdict.js';
import { cleanUpOnSignals } from '../git/leftovers.js';
import { unexpectedProblem } from '../profile/unexpected.js';
import { plain } from '../reporters/safe-text.js';
import { tuneV8 } from '../util/v8.js';
import { main } from './main.js';

cleanUpOnSignals();
tuneV8();
await main().catch((error: unknown) => {
  if (process.env.STOPLINE_DEBUG) throw error;
  const { message } = error instanceof UsageError ? error : unexpectedProblem(error, 'Stopline');
  core.error(plain(message), { title: 'Stopline could not finish' });
  core.setOutput('verdict', 'stop');
  core.setOutput('headline', 'Stopline could not finish');
  core.setOutput('passed', []);
  process.exitCode = error instanceof UsageError ? EXIT_USAGE : 1;
});
