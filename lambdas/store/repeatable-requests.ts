// What became of requests that carried an idempotency key.
import { z } from 'zod';
import { EXPIRY_ATTRIBUTE } from '#core/deployment/storage.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { deleteItem, getItem, type Place, putItem } from './table.ts';

/** Longer than a request can last, so a claim that is older belongs to one that crashed. */
const CLAIM_SECONDS = 35;
const ANSWER_SECONDS = 24 * 60 * 60;

export interface RequestRef {
  /** A public route has none. */
  userId: string | undefined;
  keyHash: string;
}

const KnownRequest = z.object({
  /** Of its route and input. */
  fingerprint: z.string(),
  /** Missing while it is being carried out. */
  sealed_answer: z.string().optional(),
});
type KnownRequest = z.infer<typeof KnownRequest>;

function placeOf({ userId, keyHash }: RequestRef): Place {
  return userId === undefined
    ? { table: 'SITE_TABLE', pk: `request#${keyHash}`, sk: 'answer' }
    : { table: 'USERS_TABLE', pk: userId, sk: `request#${keyHash}` };
}

const nowInSeconds = (): number => Math.floor(Date.now() / 1000);

/** Gives false if another request has the key. DynamoDB removes what has expired only in time. */
export function claimRequest(
  runtime: Runtime,
  ref: RequestRef,
  claim: { fingerprint: string; claimant: string },
): Promise<boolean> {
  const now = nowInSeconds();
  return putItem(
    runtime,
    placeOf(ref),
    { ...claim, [EXPIRY_ATTRIBUTE]: now + CLAIM_SECONDS },
    {
      // The SDK repeats a write whose answer was lost, and that meets its own claim.
      ConditionExpression: 'attribute_not_exists(pk) OR #expiry < :now OR claimant = :claimant',
      ExpressionAttributeNames: { '#expiry': EXPIRY_ATTRIBUTE },
      ExpressionAttributeValues: { ':now': now, ':claimant': claim.claimant },
    },
  );
}

export function getRequest(runtime: Runtime, ref: RequestRef): Promise<KnownRequest | undefined> {
  return getItem(runtime, placeOf(ref), KnownRequest);
}

export async function storeAnswer(
  runtime: Runtime,
  ref: RequestRef,
  answered: Required<KnownRequest>,
): Promise<void> {
  const expiry = { [EXPIRY_ATTRIBUTE]: nowInSeconds() + ANSWER_SECONDS };
  await putItem(runtime, placeOf(ref), { ...answered, ...expiry });
}

export async function releaseRequest(runtime: Runtime, ref: RequestRef): Promise<void> {
  await deleteItem(runtime, placeOf(ref));
}
