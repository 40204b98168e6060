import { ulid } from 'ulid';
import { ApiError } from '#core/api/errors.ts';

/** The same request this soon after its answer is the second click of a double click. */
const ECHO_MS = 500;
/** One that got no answer may have been carried out, so trying it again must not be a new one. */
const UNANSWERED_MS = 10 * 60_000;

const known = new Map<string, { key: string; untilMs: number }>();

/** Sends a request with an idempotency key, which is the same for every repeat of it. */
export async function withRequestKey<Answer>(
  request: string,
  send: (key: string) => Promise<Answer>,
): Promise<Answer> {
  for (const [each, { untilMs }] of known) if (untilMs < Date.now()) known.delete(each);
  const key = known.get(request)?.key ?? ulid();
  const keepFor = (ms: number): unknown => known.set(request, { key, untilMs: Date.now() + ms });

  keepFor(UNANSWERED_MS);
  try {
    const answer = await send(key);
    keepFor(ECHO_MS);
    return answer;
  } catch (error) {
    if (error instanceof ApiError && error.status < 500) known.delete(request);
    throw error;
  }
}
