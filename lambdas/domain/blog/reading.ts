import { ApiError } from '#core/api/errors.ts';
import type { Post } from '#core/blog/post.ts';
import { guideText, LISTED_GUIDES } from '../../articles/guides.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { getPostList, getText, type ListedPost } from '../../store/blog.ts';

function draftsThenNewest(a: ListedPost, b: ListedPost): number {
  const dateOf = (post: ListedPost): string => post.published_at ?? post.updated_at;
  return Number(a.is_published) - Number(b.is_published) || dateOf(b).localeCompare(dateOf(a));
}

export async function allPosts(runtime: Runtime): Promise<ListedPost[]> {
  return ((await getPostList(runtime)) ?? LISTED_GUIDES).toSorted(draftsThenNewest);
}

export async function publishedPosts(runtime: Runtime): Promise<ListedPost[]> {
  return (await allPosts(runtime)).filter(({ is_published }) => is_published);
}

export async function withText(runtime: Runtime, post: ListedPost | undefined): Promise<Post> {
  if (!post) throw new ApiError('NOT_FOUND', 'There is no such post.');
  const markdown = post.text_id ? await getText(runtime, post.text_id) : guideText(post.id);
  // A save between the two reads removes the text that the list had named.
  if (markdown === undefined) throw new ApiError('BUSY', 'The post is being changed. Try again.');
  return { ...post, markdown };
}
