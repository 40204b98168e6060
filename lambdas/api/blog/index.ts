import { serveApi } from '#lambdas/runtime/api/serve-api.ts';
import { addPostImage } from './add-post-image.ts';
import { deletePost } from './delete-post.ts';
import { getPost } from './get-post.ts';
import { getPostImage } from './get-post-image.ts';
import { getPostToEdit } from './get-post-to-edit.ts';
import { getRobots } from './get-robots.ts';
import { getSitemap } from './get-sitemap.ts';
import { listAllPosts } from './list-all-posts.ts';
import { listPosts } from './list-posts.ts';
import { savePost } from './save-post.ts';

export const handler = serveApi<'blog'>({
  addPostImage,
  deletePost,
  getPost,
  getPostImage,
  getPostToEdit,
  getRobots,
  getSitemap,
  listAllPosts,
  listPosts,
  savePost,
});
