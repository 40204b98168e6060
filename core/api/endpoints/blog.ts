import { z } from 'zod';
import { MAX_IMAGE_BYTES } from '../../blog/images.ts';
import { Post, PostSummary, PostText, Slug } from '../../blog/post.ts';
import { Count, Id } from '../../records/common.ts';
import type { Endpoint } from '../endpoint.ts';
import { ServedFile } from '../served-file.ts';

const FOR_READERS = { access: 'public', lambda: 'blog', onlyIfPublic: true } as const;
const FOR_ADMINS = { access: 'admin', lambda: 'blog' } as const;

export const blog = {
  listPosts: {
    ...FOR_READERS,
    method: 'GET',
    path: '/api/blog/posts',
    summary: "List the blog's published posts, newest first",
    input: z.object({}),
    output: z.object({ posts: z.array(PostSummary) }),
    needs: ['site:read'],
  },
  getPost: {
    ...FOR_READERS,
    method: 'GET',
    path: '/api/blog/posts/{slug}',
    summary: 'Get a published post, by its address or by one that it had before',
    input: z.object({ slug: Slug }),
    output: Post,
    needs: ['site:read'],
  },
  getPostImage: {
    ...FOR_READERS,
    method: 'GET',
    path: '/api/blog-images/{id}/{name}',
    summary: "Get one of a post's images",
    input: z.object({ id: Id, name: z.string().regex(/^\w{1,64}\.[a-z]{3,4}$/) }),
    output: ServedFile,
    needs: ['media:read'],
  },
  getSitemap: {
    ...FOR_READERS,
    method: 'GET',
    path: '/api/sitemap.xml',
    summary: 'List the public pages and the posts for search engines',
    input: z.object({}),
    output: ServedFile,
    needs: ['site:read', 'site-address'],
  },
  getRobots: {
    method: 'GET',
    path: '/api/robots.txt',
    summary: 'Tell search engines what to leave alone, which on a private site is everything',
    access: 'public',
    lambda: 'blog',
    input: z.object({}),
    output: ServedFile,
    needs: ['site:read', 'site-address'],
  },
  listAllPosts: {
    ...FOR_ADMINS,
    method: 'GET',
    path: '/api/admin/posts',
    summary: 'List every post, drafts first',
    input: z.object({}),
    output: z.object({ posts: z.array(PostSummary) }),
    needs: ['site:read'],
  },
  getPostToEdit: {
    ...FOR_ADMINS,
    method: 'GET',
    path: '/api/admin/posts/{id}',
    summary: 'Get a post, published or not',
    input: z.object({ id: Id }),
    output: Post,
    needs: ['site:read'],
  },
  savePost: {
    ...FOR_ADMINS,
    method: 'PUT',
    path: '/api/admin/posts/{id}',
    summary: 'Write a post under an id of your choice, or replace it',
    input: PostText.extend({
      id: Id,
      is_published: z.boolean(),
      baseRevision: Count.describe('The revision that you changed, or 0 for a new post.'),
    }),
    output: Post,
    needs: ['site:write'],
  },
  deletePost: {
    ...FOR_ADMINS,
    method: 'DELETE',
    path: '/api/admin/posts/{id}',
    summary: 'Delete a post and its images',
    input: z.object({ id: Id }),
    output: z.object({ success: z.literal(true) }),
    needs: ['site:write', 'media:delete'],
  },
  addPostImage: {
    ...FOR_ADMINS,
    method: 'POST',
    path: '/api/admin/posts/{id}/images',
    summary: `Store a PNG, JPEG, GIF or WebP of up to ${MAX_IMAGE_BYTES} bytes for a post`,
    input: z.object({ id: Id, base64: z.string() }),
    output: z.object({ path: z.string().describe('Where the site serves it.') }),
    status: 201,
    needs: ['media:write'],
  },
} as const satisfies Record<string, Endpoint>;
