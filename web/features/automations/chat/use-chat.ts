import { skipToken, useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { MAX_EXCHANGES, type Reply } from '#core/api/endpoints/chat.ts';
import type { Instruction } from '#core/automations/steps.ts';
import type { Exchange } from '#core/language-model/ask.ts';
import type { Recording } from '#web/product/answers/moment-link.tsx';
import { api, isRefusal } from '#web/shared/api/client.ts';
import { messageOf } from '#web/shared/lib/errors.ts';
import { latestChat, loadChat, type Message, type ModelMessage, saveChat } from './chat-cache.ts';

const POLL_MS = 700;

export interface ChatSubject {
  cacheKey: string;
  recording: Recording;
  refining?: Instruction;
  /** Gets the latest text to the server before a question is asked about it. */
  save?: () => Promise<void>;
}

interface Chat {
  messages: Message[];
  isBusy: boolean;
  /** Why the last question couldn't be sent. */
  error: Error | null;
  ask: (question: string, onSent?: () => void) => void;
  clear: () => void;
}

/** The questions about this recording that got an answer. */
function exchangesIn(messages: readonly Message[], recordingId: string): Exchange[] {
  return messages.flatMap((message, index) => {
    const asked = messages[index - 1];
    if (message.role !== 'assistant' || asked?.role !== 'user') return [];
    const { reply, recording } = message;
    if (reply.status !== 'answered' || recording.id !== recordingId) return [];
    return { question: asked.text, answer: reply.text };
  });
}

async function fetchReply({ id, recording }: ModelMessage): Promise<Reply> {
  try {
    return await api('getReply', { id: recording.id, questionId: id });
  } catch (error) {
    if (!isRefusal(error, 'NOT_FOUND') && !isRefusal(error, 'FORBIDDEN')) throw error;
    return { status: 'failed', error: messageOf(error) };
  }
}

export function useChat({ cacheKey, recording, refining, save }: ChatSubject): Chat {
  const [messages, setMessages] = useState(() => loadChat(cacheKey));
  function change(next: (current: Message[]) => Message[]): void {
    const changed = next(latestChat(cacheKey, messages));
    setMessages(changed);
    saveChat(cacheKey, changed);
  }
  useEffect(() => {
    const follow = ({ key }: StorageEvent): void => {
      if (key === cacheKey) setMessages(loadChat(cacheKey));
    };
    window.addEventListener('storage', follow);
    return () => window.removeEventListener('storage', follow);
  }, [cacheKey]);

  const awaited = messages
    .filter((message) => message.role === 'assistant')
    .find(({ reply }) => reply.status === 'working');
  useQuery({
    queryKey: ['reply', awaited?.id],
    queryFn: awaited
      ? async ({ signal }) => {
          const reply = await fetchReply(awaited);
          const withReply = (each: Message): Message =>
            each.id === awaited.id ? { ...awaited, reply } : each;
          if (!signal.aborted) change((current) => current.map(withReply));
          return reply;
        }
      : skipToken,
    refetchInterval: POLL_MS,
    gcTime: 0,
  });

  const sending = useMutation({
    async mutationFn(question: string) {
      await save?.();
      const { id, durationMs } = recording;
      const earlier = exchangesIn(messages, id).slice(-MAX_EXCHANGES);
      const { questionId } = await api('askQuestion', { id, question, earlier, refining });
      const reply = { status: 'working', activity: null } as const;
      change((current) => [
        ...current,
        { id: `${questionId}-asked`, role: 'user', text: question },
        { id: questionId, role: 'assistant', recording: { id, durationMs }, reply },
      ]);
    },
  });

  return {
    messages,
    isBusy: sending.isPending || awaited !== undefined,
    error: sending.error,
    ask: (question, onSent) => sending.mutate(question, { onSuccess: onSent }),
    clear: () => change(() => []),
  };
}
