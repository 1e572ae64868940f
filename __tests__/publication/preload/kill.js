// Loaded before the CLI. It numbers the file system calls from the claim of the lock on, and sends the process a real
// SIGKILL straight after the one that KILL_AT names: a copy is then still in flight. A kill on a timer would nearly
// always fall in Node's start-up. Without KILL_AT, it prints the phase of each call to stderr.
import fs from 'node:fs';

const CALLS = [
  'open',
  'read',
  'write',
  'fsync',
  'close',
  'stat',
  'exists',
  'readdir',
  'mkdir',
  'writeFile',
  'rename',
  'rm',
];

/** In order, each with the call that begins it. */
const PHASES = [
  ['locking', (name, file) => name === 'writeFileSync' && file.includes('lock')],
  ['gating', (name, file) => /staging|current\.json/.test(file)],
  ['copying', (name, file) => name === 'mkdirSync' && file.includes('copy')],
  ['verifying', (name, file) => name === 'statSync' && file.includes('copy')],
  ['naming', (name) => name === 'renameSync'],
  ['pointing', (name, file) => name === 'writeFileSync' && file.endsWith('current.json')],
  ['releasing', (name) => name === 'renameSync'],
  ['pruning', (name) => name === 'renameSync'],
];

const trace = [];
let phase = -1;

function watch(owner, name) {
  const real = owner[name];
  owner[name] = (...args) => {
    if (PHASES[phase + 1]?.[1](name, String(args[0]))) phase++;
    try {
      return real(...args);
    } finally {
      if (phase >= 0 && trace.push(PHASES[phase][0]) - 1 === Number(process.env.KILL_AT))
        process.kill(process.pid, 'SIGKILL');
    }
  };
}

for (const call of CALLS) watch(fs, `${call}Sync`);
watch(fs.promises, 'copyFile');
process.on('exit', () => process.stderr.write(JSON.stringify(trace)));
