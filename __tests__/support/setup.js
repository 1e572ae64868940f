// Jest's global setup. Its workers, and the programs that they start, inherit the variables that are set here.
import fs from 'node:fs';
import path from 'node:path';
import { compileSource } from './compile-source.js';

const MEMORY = '/dev/shm';
const ROOM = 2 ** 31;

export default async function setUp(globalConfig, projectConfig) {
  // Otherwise glibc keeps the large buffers that one test frees, and each later start of git copies their page tables.
  process.env.MALLOC_MMAP_THRESHOLD_ = String(2 ** 16);
  if (process.platform === 'linux' && !process.env.TMPDIR) useMemoryForFiles();
  await compileSource(globalConfig, projectConfig);
}

/** The tests make and remove thousands of small repositories, and run scripts in some. */
function useMemoryForFiles() {
  if (!/^\S+ \/dev\/shm tmpfs rw(?!\S*noexec)/m.test(fs.readFileSync('/proc/mounts', 'utf8'))) return;
  const { bavail, bsize } = fs.statfsSync(MEMORY);
  if (bavail * bsize < ROOM) return;
  const folder = fs.mkdtempSync(path.join(MEMORY, 'stopline-tests-'));
  process.once('exit', () => fs.rmSync(folder, { recursive: true, force: true }));
  process.env.TMPDIR = folder;
}
