// The answer as server-sent events. Text goes out as each chunk of the recording has been heard.
import { speakerSegments, textAndLanguage } from '#core/audio-api/answers.ts';
import { asOpenAiError } from '#core/audio-api/errors.ts';
import type { Presentation } from '#core/audio-api/request.ts';
import { segmentsOf, withLeadingSpace } from '#core/formats/whisper/segments.ts';
import type { HeardWord, Transcript } from '#core/transcript/model.ts';
import { joinWords } from '#core/transcript/text.ts';
import { readRevision } from '../domain/revisions/revisions.ts';
import { earlyWords } from '../domain/transcription/early-words.ts';
import { refusalFor } from '../runtime/api/refusal.ts';
import type { TranscriptionRecord } from '../store/transcription-record.ts';
import { type AudioCall, COMMON_HEADERS, headersAbout } from './call.ts';
import { watch } from './wait.ts';

/** Well within the time after which a proxy gives up on silence. */
const KEEP_ALIVE_MS = 15_000;

class EventStream {
  /** The status waits for the first event, so that a bad file can still be refused with one. */
  private write: ((text: string) => void) | undefined;
  private writtenAt = Date.now();
  private lastWord: HeardWord | undefined;

  constructor(
    private readonly call: AudioCall,
    private readonly headers: Record<string, string>,
  ) {}

  get hasBegun(): boolean {
    return this.write !== undefined;
  }

  send(event: object): void {
    this.sendLine(`data: ${JSON.stringify(event)}`);
  }

  sendText(words: HeardWord[]): void {
    for (const run of segmentsOf(words)) {
      const delta = this.lastWord ? withLeadingSpace(run, this.lastWord) : joinWords(run);
      this.send({ type: 'transcript.text.delta', delta });
      this.lastWord = run.at(-1);
    }
  }

  sendRest({ words }: Transcript): void {
    const sentUpToMs = this.lastWord?.endMs ?? -1;
    this.sendText(words.filter(({ startMs, endMs }) => (startMs + endMs) / 2 > sentUpToMs));
  }

  keepAlive(): void {
    if (Date.now() - this.writtenAt > KEEP_ALIVE_MS) this.sendLine(': working');
  }

  sendLine(line: string): void {
    this.write ??= this.call.respond(200, {
      ...COMMON_HEADERS,
      ...this.headers,
      'content-type': 'text/event-stream; charset=utf-8',
      // Otherwise nginx holds the events back.
      'x-accel-buffering': 'no',
    });
    this.write(`${line}\n\n`);
    this.writtenAt = Date.now();
  }
}

/** Gives whether the client got the whole transcript. */
export async function streamTranscript(
  call: AudioCall,
  begun: TranscriptionRecord,
  presentation: Presentation,
): Promise<boolean> {
  const { runtime } = call;
  const events = new EventStream(call, headersAbout(begun));
  // Who speaks is known only once everything has been heard.
  const isBySpeaker = presentation.response_format === 'diarized_json';
  let chunksSent = 0;

  try {
    for await (const record of watch(call, begun)) {
      if (record.status === 'completed') {
        const transcript = await readRevision(runtime, record, {});
        if (isBySpeaker) speakerSegments(transcript).forEach((segment) => events.send(segment));
        else events.sendRest(transcript);
        events.send({ type: 'transcript.text.done', ...textAndLanguage(transcript, presentation) });
        events.sendLine('data: [DONE]');
        return true;
      }
      const early = isBySpeaker ? undefined : await earlyWords(runtime, record, chunksSent);
      if (early?.hasTimes) {
        events.sendText(early.words);
        chunksSent++;
      }
      events.keepAlive();
    }
  } catch (error) {
    if (!events.hasBegun) throw error;
    events.send({ type: 'error', ...asOpenAiError(refusalFor(runtime, call.request, error)).body });
  }
  return false;
}
