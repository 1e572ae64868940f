// Loaded before Stopline. On Linux maxRSS starts from the size of the process that forked this one, and VmHWM does not.
import fs from 'node:fs';

process.on('exit', () => {
  const status = process.platform === 'linux' ? fs.readFileSync('/proc/self/status', 'utf8') : '';
  fs.writeSync(2, `peak ${/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS}\n`);
});
