import { Aspect } from '#core/clips/clip.ts';
import type { RenderKind } from '#core/records/render.ts';
import { MOST_FEW_WORDS } from '#core/transcript/model.ts';

export const FEW_WORDS = Array.from({ length: MOST_FEW_WORDS }, (_, index) => ({
  value: index + 1,
  label: String(index + 1),
}));

export const WORDS_OR_TRACK = [{ value: undefined, label: 'As in the track' }, ...FEW_WORDS];

export const ASPECTS = Aspect.options.map((value) => ({
  value,
  label: value === 'original' ? 'Original' : value,
}));

export const FITS = [
  { value: 'crop', label: 'Crop' },
  { value: 'blur', label: 'Fit over a blur' },
] as const;

export const RENDER_NAMES: Record<RenderKind, string> = {
  video: 'Video with captions burnt in (MP4)',
  mp3: 'Sound alone (MP3)',
  'soft-mp4': 'Original with switchable subtitles (MP4)',
  'soft-mkv': 'Original with switchable subtitles (MKV)',
};
