import type { Input } from '#core/api/contract.ts';
import { ApiError } from '#core/api/errors.ts';
import { type Post, readingMinutesOf } from '#core/blog/post.ts';
import { LISTED_GUIDES } from '../../articles/guides.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import {
  addText,
  changePostList,
  imagePrefix,
  type ListedPost,
  removeText,
} from '../../store/blog.ts';
import { removeObjectsUnder } from '../../store/objects.ts';
import { allPosts } from './reading.ts';

type Save = Input<'savePost'>;

/** An item holds 400 KB, which is room for about 700 posts. */
const MAX_LIST_BYTES = 350_000;

function formerSlugsOf(before: ListedPost | undefined, slug: string): string[] {
  if (!before) return [];
  const slugs = before.published_at ? [...before.former_slugs, before.slug] : [];
  return slugs.filter((former) => former !== slug);
}

function revised(before: ListedPost | undefined, save: Save, text_id: string): ListedPost {
  const { baseRevision, markdown, ...fields } = save;
  const now = new Date().toISOString();
  return {
    ...fields,
    text_id,
    reading_minutes: readingMinutesOf(markdown),
    revision: baseRevision + 1,
    published_at: before?.published_at ?? (save.is_published ? now : null),
    updated_at: now,
    former_slugs: formerSlugsOf(before, save.slug),
  };
}

function checkSave(before: ListedPost | undefined, others: ListedPost[], save: Save): void {
  if (save.baseRevision !== (before?.revision ?? 0)) {
    const what = before ? 'changed' : 'deleted';
    throw new ApiError('WRONG_STATE', `This post has been ${what} since you opened it.`);
  }
  if (others.some(({ slug }) => slug === save.slug)) {
    throw new ApiError('DUPLICATE_NAME', 'Another post has that address. Choose a different one.');
  }
}

function checkRoom(posts: ListedPost[]): ListedPost[] {
  if (Buffer.byteLength(JSON.stringify(posts)) <= MAX_LIST_BYTES) return posts;
  throw new ApiError('TOO_MANY', 'The blog is full. Delete a post to make room.');
}

/** Stores the text first and then points to it, so that a save which loses a race harms nothing. */
export async function writePost(runtime: Runtime, save: Save): Promise<Post> {
  const before = (await allPosts(runtime)).find(({ id }) => id === save.id);
  checkSave(before, [], save);
  const textId = await addText(runtime, save.markdown);
  const post = revised(before, save, textId);

  try {
    await changePostList(runtime, LISTED_GUIDES, (posts) => {
      const current = posts.find(({ id }) => id === save.id);
      // The SDK repeats a write whose answer it lost, and may then meet that write's own result.
      if (current?.text_id === textId) return posts;
      const others = posts.filter((other) => other !== current);
      checkSave(current, others, save);
      return checkRoom([post, ...others]);
    });
  } catch (error) {
    // After any other error the write may have gone through, and would need its text.
    if (error instanceof ApiError) await removeText(runtime, textId);
    throw error;
  }
  if (before?.text_id) await removeText(runtime, before.text_id);
  return { ...post, markdown: save.markdown };
}

/** A post that is already gone counts as deleted. */
export async function removePost(runtime: Runtime, postId: string): Promise<void> {
  const post = (await allPosts(runtime)).find(({ id }) => id === postId);
  await changePostList(runtime, LISTED_GUIDES, (posts) => posts.filter(({ id }) => id !== postId));
  if (post?.text_id) await removeText(runtime, post.text_id);
  await removeObjectsUnder(runtime, imagePrefix(postId));
}
