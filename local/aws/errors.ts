import { DISK_FULL, DISK_FULL_CODE, isDiskFull } from '#core/deployment/disk-full.ts';

/** A refusal that a client sees under AWS's own name for it. Anything else thrown is our fault. */
export class AwsError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly status = 400,
  ) {
    super(message);
    this.name = code;
  }
}

/** Hears of faults that a client is told no more about than "internal error". */
export type ReportFault = (error: unknown) => void;

export const printFault: ReportFault = (error) => console.error(error);

export function diskFullError(): AwsError {
  return new AwsError(DISK_FULL_CODE, DISK_FULL, 507);
}

/** What to tell the client about anything that was thrown while serving it. */
export function toAwsError(error: unknown, report: ReportFault): AwsError {
  if (error instanceof AwsError) return error;
  if (isDiskFull(error)) return diskFullError();
  report(error);
  return new AwsError('InternalError', 'The request failed because of an internal error.', 500);
}
