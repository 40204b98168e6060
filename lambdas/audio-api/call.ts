import type { Answer } from '#core/audio-api/answers.ts';
import type { Gate } from '../domain/access/gate.ts';
import type { Caller } from '../runtime/api/caller.ts';
import type { Exchange } from '../runtime/define-streaming-function.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { TranscriptionRecord } from '../store/transcription-record.ts';

/** A request whose key has been checked. */
export interface AudioCall extends Exchange {
  runtime: Runtime;
  id: string;
  arrivedAt: number;
  caller: Caller;
  gate: Gate;
}

export interface Reply {
  status: number;
  answer: Answer;
  headers?: Record<string, string>;
}

/** A key is no cookie, so a page of any origin may use one. */
export const COMMON_HEADERS = {
  'cache-control': 'no-store',
  'access-control-allow-origin': '*',
  'access-control-expose-headers': '*',
};

export function headersAbout({ id, is_transient }: TranscriptionRecord): Record<string, string> {
  return is_transient ? {} : { 'x-cuewright-transcription-id': id };
}
