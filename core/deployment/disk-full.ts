// Only on one machine can storage fill up. A function's scratch folder can anywhere.

export const DISK_FULL = "The server's disk is full. Try again once space has been freed on it.";

/** What the local services call it, since AWS has no name for it. */
export const DISK_FULL_CODE = 'InsufficientStorage';

/** LevelDB and FFmpeg pass on the system's words, but not its code. */
const SIGNS = [
  DISK_FULL_CODE,
  'ENOSPC',
  'EDQUOT',
  'No space left on device',
  'Disk quota exceeded',
  'not enough space on the disk',
];

/** Takes an error, whose causes count too, or the text that is left of one. */
export function isDiskFull(error: unknown): boolean {
  if (SIGNS.some((sign) => String(error).includes(sign))) return true;
  return error instanceof Error && error.cause !== undefined && isDiskFull(error.cause);
}
