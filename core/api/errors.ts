import { z } from 'zod';

/** Every way that a request can be refused, with its HTTP status. */
export const ERROR_STATUS = {
  INVALID_REQUEST: 400,
  NOT_AUTHENTICATED: 401,
  PAYMENT_FAILED: 402,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  DUPLICATE_NAME: 409,
  WRONG_STATE: 409,
  UPLOAD_INCOMPLETE: 409,
  TOO_MANY: 409,
  LAST_WORKSPACE: 409,
  NON_FINAL_TRANSCRIPTIONS: 409,
  FILE_TOO_LARGE: 413,
  FILE_TOO_LONG: 413,
  STORAGE_FULL: 413,
  BAD_ADDRESS: 422,
  DAILY_LIMIT_REACHED: 429,
  MONTHLY_LIMIT_REACHED: 429,
  RATE_LIMITED: 429,
  INTERNAL: 500,
  BUSY: 503,
  MAINTENANCE: 503,
} as const;
export type ErrorCode = keyof typeof ERROR_STATUS;

/** The body of every error. `code` is a plain string so that a client survives a new one. */
export const ErrorBody = z.object({
  success: z.literal(false),
  code: z.string(),
  error: z.string().describe('A message that can be shown to the user.'),
  field: z.string().optional().describe('The field that is wrong, such as `steps.0.tags`.'),
});
export type ErrorBody = z.infer<typeof ErrorBody>;

/** The body of an answer that comes from API Gateway itself. */
export const GatewayBody = z.strictObject({ message: z.string() });

/** A refusal with a message for the user. Handlers throw it, and the client throws it again. */
export class ApiError extends Error {
  override readonly name = 'ApiError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }

  get status(): number {
    return ERROR_STATUS[this.code];
  }
}

export function isErrorCode(code: string): code is ErrorCode {
  return Object.hasOwn(ERROR_STATUS, code);
}
