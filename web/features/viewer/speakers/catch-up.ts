import type { DocumentSession } from '#web/product/document/session/session.ts';
import { isRefusal } from '#web/shared/api/client.ts';

/** After a refusal because another tab has saved, shows what it saved, so that a second try works. */
export async function catchUp(session: DocumentSession, error: Error): Promise<void> {
  if (isRefusal(error, 'WRONG_STATE')) await session.refresh().catch(() => undefined);
}
