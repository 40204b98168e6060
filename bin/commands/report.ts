import { resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { Refusal } from '#engine/refusal.ts';

/** One line about a file, by default on standard error. */
export function report(file: string, message: string, print = console.error): void {
  print(`${file}: ${message}`.replace(/\p{Cc}+/gu, ' '));
}

export function reasonFor(error: unknown, file: string): string {
  if (!(error instanceof Error)) return String(error);

  const { errno, path } = error as NodeJS.ErrnoException;
  const description = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
  if (description === undefined) return error.message;
  const isElsewhere = path !== undefined && resolve(path) !== resolve(file);
  return isElsewhere ? `${path}: ${description}` : description;
}

/** Runs a command, and turns a refusal into one line and exit status 1. */
export async function reportingRefusals(run: () => Promise<void>): Promise<void> {
  try {
    await run();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
