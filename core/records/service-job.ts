import { z } from 'zod';
import { Count, Id, Timestamp } from './common.ts';

export const ServiceType = z.enum([
  'workspace_deletion',
  'folder_deletion',
  'zip_export',
  'free_space',
  'account_export',
  'account_deletion',
  'automation_run',
  'automation_start',
  'model_chat',
  'webhook_delivery',
  'link_import',
  'speaker_relabelling',
  'shot_detection',
  'translation',
  'render',
  'preview_copy',
  'outline',
  'silenced_copy',
]);
export type ServiceType = z.infer<typeof ServiceType>;

/** Why one of several files was left out. */
export const ItemError = z.object({ id: Id, name: z.string().optional(), error: z.string() });
export type ItemError = z.infer<typeof ItemError>;

/** Work that takes longer than a request. Its changes are pushed, and it can be polled. */
export const ServiceJob = z.object({
  id: Id,
  user_id: Id,
  service_type: ServiceType,
  entity_id: Id.nullable().describe('The workspace, folder or transcription that it works on.'),
  entity_name: z.string(),
  status: z.enum(['pending', 'running', 'succeeded', 'failed']),
  total_items: Count,
  done_items: Count,
  output_data: z.object({
    bytes_freed: Count.optional(),
    revision: Count.optional().describe('The revision that has the new labels.'),
    seconds_left: Count.optional(),
    bytes: Count.optional().describe('Of the file that it made.'),
    notices: z.array(z.string()).optional(),
    failed_items: Count.optional(),
    errors: z.array(ItemError).optional().describe('The first hundred.'),
  }),
  error_code: z.string().nullable(),
  error_message: z.string().nullable(),
  version: Count.describe('Goes up with every change, so the newer of two copies can be told.'),
  created_at: Timestamp,
  updated_at: Timestamp,
});
export type ServiceJob = z.infer<typeof ServiceJob>;

export function isJobOver({ status }: Pick<ServiceJob, 'status'>): boolean {
  return status === 'succeeded' || status === 'failed';
}
