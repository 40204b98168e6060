// What the stacks, the local runtime and the function agree on about OpenAI's audio API.
import type { Settings } from '../deployment/settings.ts';
import { formatBytes } from '../files/sizes.ts';

export const AUDIO_API_PATH = '/v1';

/** Lambda takes 6 MiB, in which the body is base64. */
export const MAX_FILE_BYTES_ON_AWS = 4_500_000;
/** What a request may hold beside its file. */
export const FORM_BYTES = 100_000;
/** The longest that a new account's CloudFront waits for an origin that sends nothing. */
export const ORIGIN_SILENCE_SECONDS = 60;

export const AUDIO_API_ON_AWS: Settings = {
  AUDIO_API_MAX_BYTES: String(MAX_FILE_BYTES_ON_AWS),
  AUDIO_API_MAX_SECONDS: String(14 * 60),
  AUDIO_API_REDIRECT_SECONDS: String(ORIGIN_SILENCE_SECONDS - 10),
};

export const AUDIO_API_ON_ONE_MACHINE: Settings = {
  AUDIO_API_MAX_BYTES: String(32_000_000),
  AUDIO_API_MAX_SECONDS: '',
  AUDIO_API_REDIRECT_SECONDS: '',
  AUDIO_API_CALLS: '64',
};

export const USE_THE_UPLOAD_API =
  "Use Cuewright's upload API, which starts at POST /api/functions/start-transcription, or cuewright transcribe --server.";

export function tooLargeMessage(maxFileBytes: number): string {
  return `This API takes files up to ${formatBytes(maxFileBytes)} here. ${USE_THE_UPLOAD_API}`;
}
