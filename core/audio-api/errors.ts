import { ApiError, type ErrorCode } from '../api/errors.ts';

/** A refusal of one field of the form. */
export class InvalidField extends ApiError {
  constructor(
    readonly field: string,
    message: string,
  ) {
    super('INVALID_REQUEST', message);
  }
}

export interface OpenAiError {
  status: number;
  /** Their clients try again by themselves after any 409, 429 or 5xx, unless they are told not to. */
  isWorthRetrying: boolean;
  body: { error: { message: string; type: string; param: string | null; code: string } };
}

const OUT_OF_QUOTA = { status: 429, type: 'insufficient_quota', code: 'insufficient_quota' };

/** The refusals that OpenAI has names of its own for. */
const THEIRS: Partial<Record<ErrorCode, { status?: number; type?: string; code: string }>> = {
  NOT_AUTHENTICATED: { code: 'invalid_api_key' },
  DAILY_LIMIT_REACHED: OUT_OF_QUOTA,
  MONTHLY_LIMIT_REACHED: OUT_OF_QUOTA,
  STORAGE_FULL: OUT_OF_QUOTA,
  RATE_LIMITED: { type: 'requests', code: 'rate_limit_exceeded' },
};

export function asOpenAiError(error: ApiError): OpenAiError {
  const theirs = THEIRS[error.code];
  const status = theirs?.status ?? error.status;
  return {
    status,
    isWorthRetrying: status >= 500 || error.code === 'RATE_LIMITED',
    body: {
      error: {
        message: error.message,
        type: theirs?.type ?? (status >= 500 ? 'server_error' : 'invalid_request_error'),
        param: error instanceof InvalidField ? error.field : null,
        code: theirs?.code ?? error.code.toLowerCase(),
      },
    },
  };
}
