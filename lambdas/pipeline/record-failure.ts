import { z } from 'zod';
import { DISK_FULL, isDiskFull } from '#core/deployment/disk-full.ts';
import { BUSY_ERROR, FINAL_ERRORS } from '#core/deployment/pipeline-errors.ts';
import { failAttempt } from '../domain/transcription/end.ts';
import type { Failure } from '../domain/transcription/lifecycle.ts';
import { defineFunction } from '../runtime/define-function.ts';
import { AttemptRef } from '../store/transcription-record.ts';

const Caught = z.object({ Error: z.string().optional(), Cause: z.string().optional() });
type Caught = z.infer<typeof Caught>;

const FailureState = AttemptRef.extend({ error: Caught });

const OUR_FAULT: Failure = {
  code: 'error',
  message: 'Something went wrong on our side, and it cost you nothing. Try again.',
};

const OUT_OF_SPACE: Failure = { code: 'error', message: DISK_FULL };

/** For an error that a Lambda threw, the cause is JSON. */
function messageOf({ Cause = '' }: Caught): string {
  return z.object({ errorMessage: z.string() }).parse(JSON.parse(Cause)).errorMessage;
}

/** Only messages that were written for the user are shown: any other could hold a key or a path. */
function failureFrom(caught: Caught): Failure {
  switch (caught.Error) {
    case FINAL_ERRORS.unusableFile:
      return { code: 'refused', message: messageOf(caught), dropsOriginal: true };
    case FINAL_ERRORS.refusal:
    case BUSY_ERROR:
      return { code: 'error', message: messageOf(caught) };
    default:
      return isDiskFull(caught.Cause) ? OUT_OF_SPACE : OUR_FAULT;
  }
}

/** Where every failure of the pipeline ends: it sets the reason and refunds. */
export const handler = defineFunction(async (runtime, event: unknown) => {
  const { error, ...attempt } = FailureState.parse(event);
  const failure = failureFrom(error);
  const needsAttention = failure.code === 'error' && error.Error !== FINAL_ERRORS.superseded;
  if (needsAttention) runtime.log.error('A transcription failed', { ...attempt, error });

  await failAttempt(runtime, attempt, failure);
  return { needsAttention };
});
