// The posts that a new installation's blog starts with. An admin can edit or delete them.
import { type PostText, readingMinutesOf } from '#core/blog/post.ts';
import type { ListedPost } from '../store/blog.ts';
import { cleanRecordings } from './clean-recordings.ts';
import { readableCaptions } from './readable-captions.ts';
import { srtOrVtt } from './srt-or-vtt.ts';

const WRITTEN_AT = '2026-12-25T12:00:00.000Z';

const GUIDES = new Map<string, PostText>([
  ['guide-formats', srtOrVtt],
  ['guide-captions', readableCaptions],
  ['guide-recordings', cleanRecordings],
]);

export const LISTED_GUIDES: ListedPost[] = [...GUIDES].map(([id, { markdown, ...guide }]) => ({
  ...guide,
  id,
  is_published: true,
  reading_minutes: readingMinutesOf(markdown),
  revision: 1,
  published_at: WRITTEN_AT,
  updated_at: WRITTEN_AT,
  text_id: null,
  former_slugs: [],
}));

export function guideText(id: string): string | undefined {
  return GUIDES.get(id)?.markdown;
}
