import { z } from 'zod';
import { Automation, AutomationSettings } from '../../records/automation.ts';
import { Count, Id } from '../../records/common.ts';
import { Transcription } from '../../records/transcription.ts';
import type { Endpoint } from '../endpoint.ts';
import { automationRuns } from './automation-runs.ts';
import { chat } from './chat.ts';

const WorkspaceChoice = Id.optional().describe('By default, your oldest workspace.');

/** While the `automations` config row is off, all of these but `markReviewed` answer 403. */
export const automations = {
  listAutomations: {
    method: 'GET',
    path: '/api/automations',
    summary: "List a workspace's automations, by name",
    access: 'user',
    role: 'viewer',
    lambda: 'automations',
    input: z.object({ workspaceId: WorkspaceChoice }),
    output: z.object({ automations: z.array(Automation) }),
    needs: ['site:read'],
  },
  createAutomation: {
    method: 'POST',
    path: '/api/automations',
    summary: 'Create an automation',
    access: 'user',
    role: 'editor',
    lambda: 'automations',
    input: AutomationSettings.extend({ workspace_id: WorkspaceChoice }),
    output: Automation,
    status: 201,
    needs: ['site:read'],
  },
  getAutomation: {
    method: 'GET',
    path: '/api/automations/{id}',
    summary: 'Get an automation',
    access: 'user',
    role: 'viewer',
    lambda: 'automations',
    input: z.object({ id: Id }),
    output: Automation,
    needs: ['site:read'],
  },
  replaceAutomation: {
    method: 'PUT',
    path: '/api/automations/{id}',
    summary: "Replace an automation's settings and steps",
    access: 'user',
    role: 'editor',
    lambda: 'automations',
    input: AutomationSettings.extend({
      id: Id,
      version: Count.optional().describe('The answer is 409 unless this is still its version.'),
    }),
    output: Automation,
    needs: ['site:read'],
  },
  deleteAutomation: {
    method: 'DELETE',
    path: '/api/automations/{id}',
    summary: 'Delete an automation. What its runs have made stays with the files',
    access: 'user',
    role: 'editor',
    lambda: 'automations',
    input: z.object({ id: Id }),
    output: z.object({ success: z.literal(true) }),
    needs: ['site:read'],
  },
  getAutomationServices: {
    method: 'GET',
    path: '/api/automation-services',
    summary: 'Say which language model and which translations this site has',
    access: 'user',
    lambda: 'automations',
    input: z.object({}),
    output: z.object({
      model: z.string().nullable(),
      languages: z.array(z.string()).describe('Empty where Amazon Translate is absent.'),
    }),
    needs: ['site:read', 'translate', 'language-model'],
  },
  markReviewed: {
    method: 'PUT',
    path: '/api/transcriptions/{id}/review',
    summary: 'Mark a transcript as reviewed, which starts the automations for that, or unmark it',
    access: 'user',
    role: 'editor',
    lambda: 'automations',
    input: z.object({ id: Id, reviewed: z.boolean().default(true) }),
    output: Transcription,
    needs: ['site:read', 'jobs:start', 'push', 'media:delete'],
  },
  ...automationRuns,
  ...chat,
} as const satisfies Record<string, Endpoint>;
