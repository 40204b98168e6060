import type { MediaAddresses } from '#core/api/endpoints/transcripts.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { urlForBrowser } from '../../store/signed-urls.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';

export async function mediaAddresses(
  runtime: Runtime,
  { result }: TranscriptionRecord,
  lifetime: { seconds?: number } = {},
): Promise<MediaAddresses> {
  if (!result) return { playback: null, peaksUrl: null };

  const peaksUrl = await urlForBrowser(runtime, result.peaks_key, lifetime);
  if (!result.playback) return { playback: null, peaksUrl };

  // The type is the one that the media check found, whatever the upload claimed to be.
  const { key, content_type: contentType, has_video: hasVideo } = result.playback;
  const url = await urlForBrowser(runtime, key, { ...lifetime, contentType });
  return { playback: { url, contentType, hasVideo }, peaksUrl };
}
