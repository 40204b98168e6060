import { isRefusal } from '#web/shared/api/client.ts';
import type { DocumentSession } from '#web/shared/document/session/session.ts';

/** After a refusal because another tab has saved, shows what it saved, so that a second try works. */
export async function catchUp(session: DocumentSession, error: Error): Promise<void> {
  if (isRefusal(error, 'WRONG_STATE')) await session.refresh().catch(() => undefined);
}
