import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { monotonicFactory } from 'ulid';
import { z } from 'zod';
import { PRIVATE_FOLDER, writeDurably } from '../disk/durable.ts';

/** One mail, saved as `ULID.json`, so that names sort by age. */
const SavedMail = z.object({
  version: z.literal(1),
  sentAt: z.iso.datetime(),
  to: z.string(),
  subject: z.string(),
  html: z.string().optional(),
  /** Any HTML as plain text, with each link's address written out. */
  text: z.string(),
});
export type SavedMail = z.infer<typeof SavedMail>;

const MAX_SAVED_MAILS = 1000;
const newId = monotonicFactory();

export async function saveMail(
  folder: string,
  mail: Omit<SavedMail, 'version' | 'sentAt'>,
): Promise<void> {
  const saved: SavedMail = { version: 1, sentAt: new Date().toISOString(), ...mail };
  const path = join(folder, `${newId()}.json`);
  await mkdir(folder, { recursive: true, mode: PRIVATE_FOLDER });
  await writeDurably(path, JSON.stringify(saved, null, 2));

  const outdated = (await newestFirst(folder)).slice(MAX_SAVED_MAILS);
  await Promise.all(outdated.map((old) => rm(old, { force: true })));
}

/** Newest first. */
async function* mailsTo(
  folder: string,
  address: string,
): AsyncGenerator<{ path: string; mail: SavedMail }> {
  for (const path of await newestFirst(folder)) {
    const mail = SavedMail.parse(JSON.parse(await readFile(path, 'utf8')));
    if (mail.to.toLowerCase() === address.toLowerCase()) yield { path, mail };
  }
}

export async function newestMail(folder: string, address: string): Promise<SavedMail | undefined> {
  for await (const { mail } of mailsTo(folder, address)) return mail;
  return undefined;
}

export async function removeMailsTo(folder: string, address: string): Promise<void> {
  for await (const { path } of mailsTo(folder, address)) await rm(path, { force: true });
}

async function newestFirst(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return [];
    throw error;
  });
  return names
    .filter((name) => /^[\dA-Z]{26}\.json$/.test(name))
    .sort()
    .reverse()
    .map((name) => join(folder, name));
}
