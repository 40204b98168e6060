import { type ReactNode, useCallback } from 'react';
import { NoModel } from '#web/product/answers/no-model.tsx';
import { useAreAutomationsOn } from '#web/product/automations/use-automations.ts';
import type { OpenDocument } from '#web/product/document/use-session.ts';
import type { Playback } from '#web/product/player/playback.ts';
import { useUserId } from '#web/shared/auth/use-user-id.ts';
import { chatKey, loadChat } from '../chat/chat-cache.ts';
import { Chat } from '../chat/chat.tsx';
import type { ChatSubject } from '../chat/use-chat.ts';
import { Disclosure } from '../disclosure.tsx';
import { useServices } from '../queries.ts';
import { ResultsCard } from './results-card.tsx';

function ChatCard(subject: ChatSubject): ReactNode {
  const services = useServices().data;
  if (!services) return null;
  const title = 'Ask about this transcript';
  return (
    <section aria-label={title} className="card px-4 py-2 has-open:pb-4">
      <Disclosure
        title={<h2 className="font-semibold">{title}</h2>}
        startsOpen={loadChat(subject.cacheKey).length > 0}
      >
        {services.model === null ? (
          <NoModel />
        ) : (
          <Chat {...subject} label="Your question" placeholder="What was decided, and by whom?" />
        )}
      </Disclosure>
    </section>
  );
}

/** The viewer's cards for automations and the language model. */
export function TranscriptTools(props: OpenDocument & { playback: Playback }): ReactNode {
  const { transcription, session, playback } = props;
  const { id, word_count } = transcription;
  const userId = useUserId();
  const save = (): Promise<void> => session.save();
  const playFrom = useCallback(
    (ms: number) => {
      playback.seek(ms);
      playback.play();
    },
    [playback],
  );

  if (!useAreAutomationsOn()) return null;
  return (
    <>
      <ResultsCard transcription={transcription} save={save} playFrom={playFrom} />
      {word_count !== 0 && (
        <ChatCard
          cacheKey={chatKey(userId, 'transcript', id)}
          recording={{ id, durationMs: playback.durationMs, playFrom }}
          save={save}
        />
      )}
    </>
  );
}
