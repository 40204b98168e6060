import type { MediaAddresses } from '#core/api/endpoints/transcripts.ts';
import { type OpenLink, openShareLink } from '#lambdas/domain/access/share-link.ts';
import {
  type Disguise,
  disguiseOf,
  orderSilencedSound,
  storeAnonymised,
} from '#lambdas/domain/transcription/anonymised.ts';
import { findRevision } from '#lambdas/domain/transcription/find.ts';
import { mediaAddresses } from '#lambdas/domain/transcription/media.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { anonymisedKey } from '#lambdas/store/object-keys.ts';
import { urlForBrowser } from '#lambdas/store/signed-urls.ts';

/** An address outlives the link that led to it by this long at most. The player asks for another. */
const LIFETIME = { seconds: 5 * 60 };

async function silencedMedia(
  runtime: Runtime,
  { record }: OpenLink,
  disguise: Disguise,
): Promise<MediaAddresses> {
  const state = await orderSilencedSound(runtime, record, disguise);
  if (state !== 'ready')
    return { playback: null, peaksUrl: null, isPreviewComing: state === 'coming' };
  const addressOf = (name: 'sound' | 'peaks'): Promise<string> =>
    urlForBrowser(runtime, anonymisedKey(record, disguise.edition, name), LIFETIME);
  return {
    playback: { url: await addressOf('sound'), contentType: 'audio/mpeg', hasVideo: false },
    peaksUrl: await addressOf('peaks'),
  };
}

export const getShared: Handler<'getShared'> = async ({ runtime }, { token }) => {
  const opened = await openShareLink(runtime, token);
  const { record, link } = opened;
  const { revision, key } = findRevision(record);
  if (!link.is_anonymised) {
    return {
      name: record.original_filename,
      access: link.access,
      revision,
      transcriptUrl: await urlForBrowser(runtime, key, LIFETIME),
      media: link.with_media ? await mediaAddresses(runtime, record, LIFETIME) : null,
    };
  }

  const disguise = await disguiseOf(runtime, record);
  return {
    name: disguise.fileName,
    access: 'read',
    revision,
    transcriptUrl: await urlForBrowser(
      runtime,
      await storeAnonymised(runtime, record, disguise),
      LIFETIME,
    ),
    media: link.with_media ? await silencedMedia(runtime, opened, disguise) : null,
  };
};
