import { z } from 'zod';
import { LEAST_CONTEXT_TOKENS } from '../../language-model/model.ts';
import { PlanType, UploadLimits } from '../../plans/limits.ts';
import { Account, Check, Work } from '../../records/admin.ts';
import { AppConfig } from '../../records/app-config.ts';
import { Count, Id, Timestamp } from '../../records/common.ts';
import { ContactMessage, PlanRequest, Review } from '../../records/feedback.ts';
import { type Endpoint, TO_END_AN_ATTEMPT } from '../endpoint.ts';

const FOR_ADMINS = { access: 'admin', lambda: 'admin' } as const;
const Done = z.object({ success: z.literal(true) });

export const admin = {
  findAccounts: {
    ...FOR_ADMINS,
    method: 'GET',
    path: '/api/admin/users',
    summary: 'Find accounts by part of their address, in the order of addresses',
    input: z.object({
      search: z.string().trim().max(254).default(''),
      after: z.string().max(254).optional().describe('The `next` of the page before.'),
    }),
    output: z.object({ users: z.array(Account), next: z.string().nullable() }),
    needs: [],
  },
  grantPlan: {
    ...FOR_ADMINS,
    method: 'PUT',
    path: '/api/admin/users/{userId}/plan',
    summary: 'Put an account on a plan, which also answers its request for one',
    input: z.object({
      userId: Id,
      plan_type: PlanType,
      plan_end: Timestamp.optional().describe('By default, it never ends.'),
    }),
    output: Account,
    needs: [],
  },
  setDisabled: {
    ...FOR_ADMINS,
    method: 'PUT',
    path: '/api/admin/users/{userId}/disabled',
    summary: 'Disable an account, or enable it again. Nothing of it is deleted',
    input: z.object({ userId: Id, disabled: z.boolean() }),
    output: Account,
    needs: ['accounts', 'sockets'],
  },
  resetTwoFactor: {
    ...FOR_ADMINS,
    method: 'DELETE',
    path: '/api/admin/users/{userId}/two-factor',
    summary: 'Turn off two-factor sign-in for someone who has lost their authenticator',
    input: z.object({ userId: Id }),
    output: z.object({ success: z.literal(true) }),
    needs: ['accounts'],
  },
  setUploadLimits: {
    ...FOR_ADMINS,
    method: 'PUT',
    path: '/api/admin/upload-limits/{plan_type}',
    summary: "Replace a plan's limits",
    input: UploadLimits.extend({
      max_duration_minutes: z.number().positive().max(600, 'A file can be at most 600 minutes'),
      max_file_bytes: z.number().int().positive().max(5e9, 'A file can be at most 5 GB'),
    }),
    output: UploadLimits,
    needs: ['site:write'],
  },
  getAdminConfig: {
    ...FOR_ADMINS,
    method: 'GET',
    path: '/api/admin/app-config',
    summary: "Get the installation's settings, and the audio hours that it has used this month",
    input: z.object({}),
    output: z.object({
      config: AppConfig,
      hoursThisMonth: z.number(),
      isAlwaysPrivate: z.boolean().describe('Whether the deploy or the command line made it so.'),
    }),
    needs: ['site:write'],
  },
  updateAppConfig: {
    ...FOR_ADMINS,
    method: 'PATCH',
    path: '/api/admin/app-config',
    summary: "Change some of the installation's settings",
    input: AppConfig.partial(),
    output: AppConfig,
    needs: ['site:write'],
  },
  listWork: {
    ...FOR_ADMINS,
    method: 'GET',
    path: '/api/admin/work',
    summary: 'List the work that is running or waiting, and what failed in the last two weeks',
    input: z.object({}),
    output: z.object({ running: z.array(Work), failed: z.array(Work) }),
    needs: [],
  },
  stopTranscription: {
    ...FOR_ADMINS,
    method: 'POST',
    path: '/api/admin/users/{userId}/transcriptions/{id}/stop',
    summary: "Stop someone's transcription, and refund it",
    input: z.object({ userId: Id, id: Id }),
    output: Done,
    needs: TO_END_AN_ATTEMPT,
  },
  getInbox: {
    ...FOR_ADMINS,
    method: 'GET',
    path: '/api/admin/inbox',
    summary: 'List the newest hundred each of contact messages, plan requests and reviews',
    input: z.object({}),
    output: z.object({
      messages: z.array(ContactMessage),
      planRequests: z.array(PlanRequest),
      reviews: z.array(Review).describe('Those that wait for approval come first.'),
    }),
    needs: [],
  },
  deleteContactMessage: {
    ...FOR_ADMINS,
    method: 'DELETE',
    path: '/api/admin/contact-messages/{id}',
    summary: 'Delete a contact message',
    input: z.object({ id: Id }),
    output: Done,
    needs: ['site:write'],
  },
  declinePlanRequest: {
    ...FOR_ADMINS,
    method: 'DELETE',
    path: '/api/admin/users/{userId}/plan-request',
    summary: 'Decline a request for a plan',
    input: z.object({ userId: Id }),
    output: Done,
    needs: [],
  },
  approveReview: {
    ...FOR_ADMINS,
    method: 'POST',
    path: '/api/admin/users/{userId}/review/approve',
    summary: 'Publish a review, unless it has been rewritten since it was read',
    input: z.object({ userId: Id, created_at: Timestamp }),
    output: Done,
    needs: [],
  },
  deleteReview: {
    ...FOR_ADMINS,
    method: 'DELETE',
    path: '/api/admin/users/{userId}/review',
    summary: 'Delete a review',
    input: z.object({ userId: Id }),
    output: Done,
    needs: [],
  },
  runChecks: {
    ...FOR_ADMINS,
    method: 'GET',
    path: '/api/admin/checks',
    summary: 'Say what is set up, what is not, and what is broken',
    input: z.object({}),
    output: z.object({ checks: z.array(Check) }),
    needs: [
      'language-model',
      'secrets',
      'site-address',
      'translate',
      'transcribe:list',
      'site:write',
    ],
  },
  getLanguageModel: {
    method: 'GET',
    path: '/api/admin/language-model',
    summary: 'Say which language model is set up, and where that was done',
    access: 'admin',
    lambda: 'admin',
    input: z.object({}),
    output: z.object({
      source: z.enum(['site', 'deployment']).nullable(),
      model: z.string(),
      url: z.string(),
      context: Count,
      has_key: z.boolean(),
    }),
    needs: ['language-model'],
  },
  setLanguageModel: {
    method: 'PUT',
    path: '/api/admin/language-model',
    summary: 'Try a language model and, if it answers, use it',
    access: 'admin',
    lambda: 'admin',
    input: z.object({
      model: z.string().trim().min(1, "Give the model's name").max(200),
      url: z
        .url({ protocol: /^https?$/, error: 'Give an address that starts with http or https' })
        .max(500),
      context: Count.min(LEAST_CONTEXT_TOKENS).max(10_000_000),
      key: z
        .string()
        .trim()
        .regex(/^[!-~]{0,500}$/, 'This is not a key')
        .optional()
        .describe('Left out, the stored one stays, unless the address changes.'),
    }),
    output: z.object({ success: z.literal(true) }),
    needs: ['language-model', 'site:write'],
  },
  clearLanguageModel: {
    method: 'DELETE',
    path: '/api/admin/language-model',
    summary: "Go back to the deployment's language model, or to none",
    access: 'admin',
    lambda: 'admin',
    input: z.object({}),
    output: z.object({ success: z.literal(true) }),
    needs: ['site:write'],
  },
} as const satisfies Record<string, Endpoint>;
