import { mkdirSync } from 'node:fs';
import { Cut } from '#core/clips/clip.ts';
import { type CutPlan, planCut } from '#core/clips/render-plan.ts';
import { importTranscript } from '#core/formats/import.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { renderVideo, type VideoOrder } from '#engine/media/render/render-file.ts';
import { decode } from '#test/support/decoded.ts';
import { make, scratchPath } from '#test/support/media.ts';
import { type MediaSpec, RATE } from '#test/support/media-writer.ts';

export const subtitles = (srt: string) => importTranscript(new TextEncoder().encode(srt));

/** Grey and silent, unless told. */
export function video(
  picture: Partial<MediaSpec['picture']>,
  format = 'mp4',
  sound?: Float32Array,
) {
  const { durationMs = 1000 } = picture;
  const channels = [sound ?? new Float32Array((RATE * durationMs) / 1000)];
  const codec = format === 'mp4' || format === 'matroska' ? 'aac' : 'mp2';
  return make({
    format,
    tracks: [{ codec, channels, rate: 48_000 }],
    picture: { codec: 'libx264', durationMs, ...picture },
  });
}

export function planOf(captions: Transcript, durationMs: number, cut: object = {}) {
  return planCut({ ...captions, durationMs }, captions, Cut.parse(cut));
}

export function bare(spans: CutPlan['spans'], cut: object = {}): CutPlan {
  return { ...Cut.parse(cut), spans, captions: null };
}

export async function render(
  path: string,
  plan: CutPlan,
  { wanted, ...order }: Partial<VideoOrder> & { wanted?: (index: number) => boolean } = {},
) {
  const { folder = scratchPath('work'), outPath = scratchPath('out.mp4') } = order;
  mkdirSync(folder, { recursive: true });
  await renderVideo({ source: { path }, tracks: [0], plan, ...order, folder, outPath });
  return decode(outPath, wanted);
}
