import { z } from 'zod';
import { UploadLimits } from '../../plans/limits.ts';
import { Operator } from '../../records/app-config.ts';
import { SpeechEngine, SpeechStatus } from '../../records/speech-status.ts';
import type { Endpoint } from '../endpoint.ts';

export const system = {
  getHealth: {
    method: 'GET',
    path: '/api/health',
    summary: 'Check that the API answers',
    access: 'public',
    lambda: 'system',
    input: z.object({}),
    output: z.object({ status: z.literal('ok') }),
    needs: [],
  },
  getOpenApi: {
    method: 'GET',
    path: '/api/openapi.json',
    summary: 'Describe this API',
    access: 'public',
    lambda: 'system',
    input: z.object({}),
    output: z.looseObject({ openapi: z.string() }),
    needs: [],
  },
  listUploadLimits: {
    method: 'GET',
    path: '/api/upload-limits',
    summary: "List each plan's limits",
    access: 'public',
    lambda: 'system',
    input: z.object({}),
    output: z.object({ limits: z.array(UploadLimits) }),
    needs: ['site:write'],
  },
  listAppConfig: {
    method: 'GET',
    path: '/api/app-config',
    summary:
      "List the installation's public settings, such as `automations` and `maintenance_mode`",
    access: 'public',
    lambda: 'system',
    input: z.object({}),
    output: z.object({ config: z.array(z.object({ key: z.string(), value: z.unknown() })) }),
    needs: ['site:write', 'users'],
  },
  getSiteFacts: {
    method: 'GET',
    path: '/api/site',
    summary: 'Say who runs this site, which recogniser it uses and whether it takes payments',
    access: 'public',
    lambda: 'system',
    input: z.object({}),
    output: Operator.extend({ speech_engine: SpeechEngine, takes_payments: z.boolean() }),
    needs: ['site:write', 'secrets'],
  },
  getSpeechStatus: {
    method: 'GET',
    path: '/api/speech',
    summary: 'Say which recogniser is used, and whether its model is ready',
    access: 'user',
    lambda: 'system',
    input: z.object({}),
    output: SpeechStatus,
    needs: ['site:read'],
  },
} as const satisfies Record<string, Endpoint>;
