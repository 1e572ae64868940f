import { cleanUpOnSignals } from '../git/leftovers.js';
import { errorCode } from '../sources/folder.js';
import { tuneV8 } from '../util/v8.js';
import { main } from './main.js';
import { complain } from './terminal.js';

cleanUpOnSignals();
tuneV8();

// A reader such as `head` may leave early. The verdict still decides the exit code.
process.stdout.on('error', (error) => {
  if (errorCode(error) === 'EPIPE') return;
  complain(`The output could not be written (${errorCode(error)}).`);
  process.exitCode = 1;
});

// A top-level await would make the bundler wrap every module in a function, which Node then reads twice.
void main(process.argv.slice(2));
