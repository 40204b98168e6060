// The server keeps no conversation. Each lives in this browser, under its step or its transcript.
import { z } from 'zod';
import { MAX_EXCHANGES, Reply } from '#core/api/endpoints/chat.ts';
import { deviceStorage } from '#web/shared/lib/browser-storage.ts';

const PREFIX = 'chat.';
const VERSION = 1;
const KEEP_MS = 30 * 24 * 3_600_000;

const UserMessage = z.object({ id: z.string(), role: z.literal('user'), text: z.string() });

const ModelMessage = z.object({
  /** The id of the question on the server, so an answer still arrives after a reload. */
  id: z.string(),
  role: z.literal('assistant'),
  recording: z.object({ id: z.string(), durationMs: z.number() }),
  reply: Reply,
});
export type ModelMessage = z.infer<typeof ModelMessage>;

const Message = z.discriminatedUnion('role', [UserMessage, ModelMessage]);
export type Message = z.infer<typeof Message>;

const ChatCache = z.object({
  version: z.literal(VERSION),
  messages: z.array(Message),
  /** When the server was last heard from, in milliseconds since 1970. */
  lastFetched: z.number(),
});
type ChatCache = z.infer<typeof ChatCache>;

export function chatKey(userId: string, of: 'step' | 'transcript', id: string): string {
  return `${PREFIX}${userId}.${of}.${id}`;
}

/** One that is old, damaged or of another version is an empty chat. */
export function loadChat(key: string): Message[] {
  try {
    const { messages, lastFetched } = ChatCache.parse(JSON.parse(deviceStorage.get(key) ?? ''));
    return Date.now() - lastFetched < KEEP_MS ? messages : [];
  } catch {
    return [];
  }
}

/** Also forgets every chat that has expired, since its step or its transcript may be long gone. */
export function saveChat(key: string, messages: Message[]): void {
  const cache: ChatCache = {
    version: VERSION,
    messages: messages.slice(-2 * MAX_EXCHANGES),
    lastFetched: Date.now(),
  };
  deviceStorage.set(key, JSON.stringify(cache));
  for (const each of deviceStorage.keys()) {
    if (each.startsWith(PREFIX) && loadChat(each).length === 0) deviceStorage.remove(each);
  }
}

/** The chat as another tab may have left it. `shown` stands in where nothing can be stored. */
export function latestChat(key: string, shown: Message[]): Message[] {
  return deviceStorage.get(key) === undefined ? shown : loadChat(key);
}
