import { plain } from '../reporters/safe-text.js';

/** Work that ends sooner than this shows no progress. */
const PATIENCE = 400;

export function hasColour(): boolean {
  const { NO_COLOR, FORCE_COLOR = '0', TERM } = process.env;
  return !NO_COLOR && (FORCE_COLOR !== '0' || (process.stdout.isTTY && TERM !== 'dumb'));
}

export function print(text: string): void {
  process.stdout.write(text);
}

export function complain(message: string): void {
  process.stderr.write(`stopline: ${plain(message)}\n`);
}

/** Shows what slow work is doing, on stderr and in a terminal only. */
export async function withProgress<T>(work: (onProgress?: (activity: string) => void) => Promise<T>): Promise<T> {
  if (!process.stderr.isTTY) return work();
  const { default: yoctoSpinner } = await import('yocto-spinner');
  const spinner = yoctoSpinner({ text: 'Working' });
  const timer = setTimeout(() => spinner.start(), PATIENCE);
  try {
    return await work((activity) => (spinner.text = plain(activity)));
  } finally {
    clearTimeout(timer);
    spinner.stop();
  }
}
