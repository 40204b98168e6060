/** Carries out a request once, however often it is sent with the same `Idempotency-Key`. */
import { createHmac, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { CompactEncrypt, compactDecrypt } from 'jose';
import { IdempotencyKey } from '#core/api/endpoint.ts';
import { ApiError } from '#core/api/errors.ts';
import {
  claimRequest,
  getRequest,
  releaseRequest,
  storeAnswer,
} from '../../store/repeatable-requests.ts';
import type { Runtime } from '../runtime.ts';

/** How long a repeat waits for the first request's answer. */
const WAIT = { forMs: 10_000, everyMs: 150 };

export interface KeyedRequest {
  key: string;
  userId: string | undefined;
  route: string;
  input: object;
}

function derive(key: string, purpose: string): Buffer {
  return createHmac('sha256', key).update(purpose).digest();
}

/** An answer may hold a secret, so it is stored in a form that only the caller's key opens. */
function seal(key: string, answer: string): Promise<string> {
  return new CompactEncrypt(Buffer.from(answer))
    .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
    .encrypt(derive(key, 'answer'));
}

async function unseal(key: string, sealed: string): Promise<string> {
  const { plaintext } = await compactDecrypt(sealed, derive(key, 'answer'));
  return new TextDecoder().decode(plaintext);
}

/** `carryOut` gives the answer's body. A refusal is not remembered, so the request can be tried again. */
export async function answerOnce(
  runtime: Runtime,
  { key, userId, route, input }: KeyedRequest,
  carryOut: () => Promise<string>,
): Promise<string> {
  const problem = IdempotencyKey.safeParse(key).error?.issues[0]?.message;
  if (problem) throw new ApiError('INVALID_REQUEST', problem);

  const ref = { userId, keyHash: derive(key, 'name').toString('base64url') };
  const fingerprint = derive(key, JSON.stringify([route, input])).toString('base64url');
  const claim = { fingerprint, claimant: randomUUID() };
  const deadline = Date.now() + WAIT.forMs;
  while (!(await claimRequest(runtime, ref, claim))) {
    const first = await getRequest(runtime, ref);
    if (first && first.fingerprint !== fingerprint) {
      throw new ApiError('INVALID_REQUEST', 'This Idempotency-Key was used for another request.');
    }
    if (first?.sealed_answer) return unseal(key, first.sealed_answer);
    if (Date.now() > deadline) throw new ApiError('BUSY', 'This is still being done. Try again.');
    await sleep(WAIT.everyMs);
  }

  const answer = await carryOut().catch(async (error: unknown) => {
    // A claim that can't be released runs out.
    await releaseRequest(runtime, ref).catch(() => undefined);
    throw error;
  });
  // The work is done, so a failure to note that must not look like a failure of the work.
  await storeAnswer(runtime, ref, { fingerprint, sealed_answer: await seal(key, answer) }).catch(
    (error: unknown) => runtime.log.warn('Could not store an answer', { error }),
  );
  return answer;
}
