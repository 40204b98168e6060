import { z } from 'zod';
import { Steps } from '../automations/steps.ts';
import { Count, Id, Timestamp } from './common.ts';

/** Of one user's. They are all read whenever one of their files completes. */
export const MAX_AUTOMATIONS = 100;

export const AUTOMATIONS_OFF = 'Automations are switched off on this site.';

/** What can happen to a file that starts an automation by itself. */
export const FileEvent = z.enum(['completed', 'reviewed']);
export type FileEvent = z.infer<typeof FileEvent>;

/** What its owner decides about an automation. */
export const AutomationSettings = z.object({
  name: z
    .string('Give the automation a name')
    .normalize('NFC')
    .trim()
    .min(1, 'Give the automation a name')
    .max(80, 'A name has at most 80 characters')
    .regex(/^\P{Cc}*$/u, 'A name is one line'),
  description: z.string().trim().max(300, 'A description has at most 300 characters').default(''),
  folder_id: Id.nullable().default(null).describe('Null is the whole workspace.'),
  triggers: z
    .array(FileEvent)
    .overwrite((events) => [...new Set(events)])
    .default([]),
  enabled: z.boolean().default(true).describe('False pauses its triggers.'),
  steps: Steps,
});
export type AutomationSettings = z.infer<typeof AutomationSettings>;

export const Automation = AutomationSettings.extend({
  id: Id,
  user_id: Id,
  workspace_id: Id,
  deleted_folder: z
    .string()
    .optional()
    .describe('The name of its folder, if deleting that is what paused it.'),
  version: Count.describe('Goes up with every change.'),
  created_at: Timestamp,
  updated_at: Timestamp,
});
export type Automation = z.infer<typeof Automation>;

/** Whether it starts by itself when this happens to a file of its workspace, in this folder. */
export function startsBy(
  { enabled, triggers, folder_id: scope }: Automation,
  { event, folder_id }: { event: FileEvent; folder_id: string | null },
): boolean {
  return enabled && triggers.includes(event) && (scope === null || scope === folder_id);
}
