import { z } from 'zod';
import { AppConfig, DEFAULT_CONFIG } from '#core/records/app-config.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { getItem, IF_ABSENT, parseItem, type Place, putItem, queryItems } from './table.ts';

const PARTITION = 'app-config';
const Row = z.object({ sk: z.string(), value: z.unknown() });

function rowPlace(key: string): Place {
  return { table: 'SITE_TABLE', pk: PARTITION, sk: key };
}

/** Whether the deploy or the command line made the site private, which no admin can undo. */
export function isAlwaysPrivate(runtime: Runtime): boolean {
  return runtime.optionalSetting('PRIVATE_SITE') !== undefined;
}

/** Reads one row and writes none, since every look at a plan's limits asks. */
export async function isPrivate(runtime: Runtime): Promise<boolean> {
  if (isAlwaysPrivate(runtime)) return true;
  return (await getItem(runtime, rowPlace('private_site'), Row))?.value === true;
}

/** Missing rows are written from the defaults, but never over an admin's edit. */
export async function getAppConfig(runtime: Runtime): Promise<AppConfig> {
  const stored = new Map<string, unknown>();
  for await (const item of queryItems(runtime, { table: 'SITE_TABLE', pk: PARTITION })) {
    const { sk, value } = parseItem(Row, item);
    stored.set(sk, value);
  }

  const hours = runtime.optionalSetting('MONTHLY_AUDIO_HOURS');
  const defaults = { ...DEFAULT_CONFIG, monthly_audio_hours: hours ? Number(hours) : null };
  const missing = Object.entries(defaults).filter(([key]) => !stored.has(key));
  if (isAlwaysPrivate(runtime)) stored.set('private_site', true);
  if (missing.length === 0) return AppConfig.parse(Object.fromEntries(stored));

  for (const [key, value] of missing) await putItem(runtime, rowPlace(key), { value }, IF_ABSENT);
  return getAppConfig(runtime);
}

/** Reads one row and writes none, since every request that changes something asks. */
export async function isInMaintenance(runtime: Runtime): Promise<boolean> {
  return (await getItem(runtime, rowPlace('maintenance_mode'), Row))?.value === true;
}

/** Reads one row and writes none, so that whoever asks needs no right to change the config. */
export async function areAutomationsOn(runtime: Runtime): Promise<boolean> {
  const row = await getItem(runtime, rowPlace('automations'), Row);
  return row ? row.value === true : DEFAULT_CONFIG.automations;
}

export async function setAppConfig(runtime: Runtime, changes: Partial<AppConfig>): Promise<void> {
  for (const [key, value] of Object.entries(changes)) {
    await putItem(runtime, rowPlace(key), { value });
  }
}
