import { z } from 'zod';
import { ContactMessage, PublishedReview } from '../../records/feedback.ts';
import type { Endpoint } from '../endpoint.ts';

export const feedback = {
  sendContactMessage: {
    onlyIfPublic: true,
    method: 'POST',
    path: '/api/contact-messages',
    summary: "Write to the site's admins",
    access: 'public',
    lambda: 'feedback',
    input: ContactMessage.pick({ name: true, email: true, message: true }),
    output: z.object({ success: z.literal(true) }),
    status: 201,
    needs: ['site:write'],
  },
  listReviews: {
    onlyIfPublic: true,
    method: 'GET',
    path: '/api/reviews',
    summary: 'List the newest hundred reviews that an admin has approved',
    access: 'public',
    lambda: 'feedback',
    input: z.object({}),
    output: z.object({ reviews: z.array(PublishedReview) }),
    needs: ['users'],
  },
  writeReview: {
    onlyIfPublic: true,
    method: 'PUT',
    path: '/api/review',
    summary: 'Write or replace your review. It is shown once an admin approves it',
    access: 'user',
    lambda: 'feedback',
    input: PublishedReview.omit({ created_at: true }),
    output: z.object({ success: z.literal(true) }),
    needs: [],
  },
} as const satisfies Record<string, Endpoint>;
