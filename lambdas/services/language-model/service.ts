import { ApiError } from '#core/api/errors.ts';
import { type Completion, ModelRefused, type Turn } from '#core/language-model/model.ts';
import type { Runtime } from '../../runtime/runtime.ts';

export interface Call {
  model: string;
  /** Empty for a model on Bedrock. */
  url: string;
  /** By default, the deployment's secret. */
  key?: string;
  turns: Turn[];
  maxTokens: number;
  signal: AbortSignal;
  /** Asks a model that thinks before it answers not to. On Bedrock, models don't unless asked. */
  withoutReasoning?: boolean;
}

/** One way of reaching a model. It throws `ServiceError` for an answer that is a refusal. */
export type Service = (runtime: Runtime, call: Call) => Promise<Completion>;

/** Its message is the service's own, which may name the operator's account, so it is only logged. */
export class ServiceError extends Error {
  override readonly name = 'ServiceError';

  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

const TELL_OPERATOR = 'Whoever runs this site will find the details in its log.';

function refusalFor(status: number): string {
  if (status === 401 || status === 403)
    return "The language model refused this site's credentials.";
  if (status === 404) return 'The language model that is set up was not found at its address.';
  if (status < 300) return "The language model's address gave something other than an answer.";
  return `The language model refused the request (${status}). Its context may be smaller than this site was told.`;
}

/** What the user is told. `BUSY` means that a later try may well work. */
export function explain(error: unknown): ApiError | ModelRefused {
  if (!(error instanceof ServiceError)) {
    return new ApiError('BUSY', 'The language model could not be reached.');
  }
  const { status } = error;
  if (status === 408 || status === 429 || status >= 500) {
    return new ApiError('BUSY', `The language model is busy or down (${status}).`);
  }
  return new ModelRefused(`${refusalFor(status)} ${TELL_OPERATOR}`);
}
