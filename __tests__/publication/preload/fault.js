// Loaded before the CLI, to bring about at one exact moment the mishap that FAULT names.
import fs from 'node:fs';

function before(owner, name, mishap) {
  const real = owner[name];
  owner[name] = (...args) => {
    mishap(...args);
    return real(...args);
  };
}

const FAULTS = {
  'full-at-pointer': () =>
    before(fs, 'writeFileSync', (file) => {
      if (file.endsWith('current.json')) throw Object.assign(new Error(), { code: 'ENOSPC', syscall: 'write' });
    }),
  'rewritten-before-copy': () =>
    before(fs.promises, 'copyFile', (file) => file.endsWith('chunks.jsonl') && fs.appendFileSync(file, '{}\n')),
  'lock-lost': () =>
    before(fs.promises, 'copyFile', () => {
      for (const name of fs.readdirSync('public')) if (name.includes('lock')) fs.rmSync(`public/${name}`);
    }),
};

FAULTS[process.env.FAULT]();
