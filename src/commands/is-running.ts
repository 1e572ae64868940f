import { errorCode } from '../sources/folder.js';

/** Whether another process on this machine has this id. In a container, every run may get the id of the one before. */
export function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    // It exists, and belongs to another user.
    return errorCode(error) === 'EPERM';
  }
}
