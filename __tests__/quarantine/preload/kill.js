// Loaded before the CLI. It numbers the calls that write, from the first in the quarantine folder on, and sends the
// process a real SIGKILL straight after the one that KILL_AT names. Without KILL_AT, it prints how many there were.
import fs from 'node:fs';

let calls = 0;

function watch(owner, name) {
  const real = owner[name];
  owner[name] = (...args) => {
    try {
      return real(...args);
    } finally {
      const counts = calls > 0 || String(args[0]).includes('held');
      if (counts && calls++ === Number(process.env.KILL_AT)) process.kill(process.pid, 'SIGKILL');
    }
  };
}

for (const call of ['mkdir', 'fsync', 'link', 'writeFile', 'rename', 'rm']) watch(fs, `${call}Sync`);
watch(fs.promises, 'copyFile');
process.on('exit', () => process.stderr.write(String(calls)));
