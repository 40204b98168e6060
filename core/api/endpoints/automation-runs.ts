import { z } from 'zod';
import { Steps } from '../../automations/steps.ts';
import { AutomationRun } from '../../records/automation-run.ts';
import { Count, Id } from '../../records/common.ts';
import type { Endpoint, Need } from '../endpoint.ts';
import { queryFlag, queryNumber } from '../query.ts';
import { SignedUrl } from './transcripts.ts';

/** A new run makes room by removing the file's oldest. */
const TO_START_A_RUN = [
  'site:read',
  'jobs:start',
  'push',
  'media:delete',
] as const satisfies Need[];

const RunChoice = z.object({ id: Id, runId: Id });

export const automationRuns = {
  listAutomationHistory: {
    method: 'GET',
    path: '/api/automation-history',
    summary: "List the runs of a workspace's automations, newest first, ten a page",
    access: 'user',
    role: 'viewer',
    lambda: 'automations',
    input: z.object({
      workspaceId: Id.optional().describe('By default, your oldest workspace.'),
      automationId: Id.optional(),
      onlyFailed: queryFlag.default(false),
      page: queryNumber.default(1),
    }),
    output: z.object({ runs: z.array(AutomationRun), total: Count, page: Count, pageSize: Count }),
    needs: ['site:read'],
  },
  listRuns: {
    method: 'GET',
    path: '/api/transcriptions/{id}/runs',
    summary: 'List the runs of automations on a transcription, newest first',
    access: 'user',
    role: 'viewer',
    lambda: 'automations',
    input: z.object({ id: Id }),
    output: z.object({ runs: z.array(AutomationRun) }),
    needs: ['site:read'],
  },
  runAutomation: {
    method: 'POST',
    path: '/api/transcriptions/{id}/runs',
    summary: 'Run an automation on a transcript. If it is running there already, get that run',
    access: 'user',
    role: 'editor',
    lambda: 'automations',
    input: z.object({ id: Id, automationId: Id }),
    output: AutomationRun,
    status: 201,
    needs: TO_START_A_RUN,
  },
  previewSteps: {
    method: 'POST',
    path: '/api/transcriptions/{id}/previews',
    summary: 'Start a run that shows what some steps would do, and changes and sends nothing',
    access: 'user',
    role: 'editor',
    lambda: 'automations',
    input: z.object({ id: Id, steps: Steps }),
    output: AutomationRun,
    status: 201,
    needs: TO_START_A_RUN,
  },
  getRun: {
    method: 'GET',
    path: '/api/transcriptions/{id}/runs/{runId}',
    summary: 'Get a run or a preview',
    access: 'user',
    role: 'viewer',
    lambda: 'automations',
    input: RunChoice,
    output: AutomationRun,
    needs: ['site:read'],
  },
  retryRun: {
    method: 'POST',
    path: '/api/transcriptions/{id}/runs/{runId}/retry',
    summary: 'Go on from the step that failed or is waiting, with the steps as they now are',
    access: 'user',
    role: 'editor',
    lambda: 'automations',
    input: RunChoice,
    output: AutomationRun,
    needs: TO_START_A_RUN,
  },
  getRunFile: {
    method: 'GET',
    path: '/api/transcriptions/{id}/runs/{runId}/files/{fileId}',
    summary: 'Get the address to download a file that a run exported',
    access: 'user',
    role: 'viewer',
    lambda: 'automations',
    input: RunChoice.extend({ fileId: Id }),
    output: z.object({ url: SignedUrl, fileName: z.string() }),
    needs: ['site:read', 'media:read'],
  },
} as const satisfies Record<string, Endpoint>;
