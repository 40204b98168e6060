import { applyEdits } from '#core/edits/apply-edits.ts';
import { joinWords } from '#core/transcript/text.ts';
import { loadIfKept, wasStored } from './earlier-revisions.ts';
import type { AbandonedDraft, Draft, DraftSlot, Remote, Version } from './ports.ts';
import { DocumentSession, type Recovered } from './session.ts';

/** What became of a draft that an earlier visit left, and of a stranded one, its new words. */
export type Fate = { fate: 'recovered' } | { fate: 'stranded'; text: string };

interface Found extends AbandonedDraft {
  /** Missing if the draft has no base of its own, and the server has thinned that out. */
  work: Recovered | undefined;
}

async function workIn(
  draft: Draft,
  remote: Remote,
  latest: Version,
): Promise<Recovered | undefined> {
  const { baseRevision: revision, edits } = draft;
  const transcript = draft.base ?? (await loadIfKept(remote, revision))?.transcript;
  if (!transcript) return undefined;

  const mine = applyEdits(transcript, edits);
  const sent = draft.sent && applyEdits(transcript, draft.sent);
  const meant = sent && { revision: revision + 1, transcript: sent };
  return meant && (await wasStored(remote, meant, latest))
    ? { base: meant, mine }
    : { base: { revision, transcript }, mine, sent };
}

function newTextIn({ edits }: Draft): string {
  const splices = edits.flatMap((edit) => (edit.type === 'words' ? edit.splices : []));
  return splices.map(({ insert }) => joinWords(insert)).join(' … ');
}

/** Each draft waits until the one before it is saved, so that it is merged with that too. */
function recoverInTurn(session: DocumentSession, found: Found[], tell: (fate: Fate) => void): void {
  const [next, ...rest] = found;
  if (!next) return;
  session.whenSettled(() => {
    next.takeOver();
    if (next.work) session.recover(next.work);
    // This also clears a stranded draft away. A failure or a conflict shows in the session's state.
    session.save().catch(() => undefined);
    tell(next.work ? { fate: 'recovered' } : { fate: 'stranded', text: newTextIn(next.draft) });
    recoverInTurn(session, rest, tell);
  });
}

/** Opens the latest revision, and brings back every draft that closed tabs have left. */
export async function openSession(
  remote: Remote,
  slot: DraftSlot,
  tell: (fate: Fate) => void,
): Promise<DocumentSession> {
  const latest = await remote.load();
  const found = await Promise.all(
    slot.abandoned.map(async (each) => ({
      ...each,
      work: await workIn(each.draft, remote, latest),
    })),
  );
  const session = new DocumentSession(remote, slot, latest);
  recoverInTurn(session, found, tell);
  return session;
}
