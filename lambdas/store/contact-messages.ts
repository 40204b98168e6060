import { ContactMessage } from '#core/records/feedback.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { deleteItem, parseItem, type Place, putItem, queryItems, take } from './table.ts';

const PARTITION = 'contact-messages';
const MOST_LISTED = 100;

function messagePlace(id: string): Place {
  return { table: 'SITE_TABLE', pk: PARTITION, sk: id };
}

export async function saveMessage(runtime: Runtime, message: ContactMessage): Promise<void> {
  await putItem(runtime, messagePlace(message.id), message);
}

export async function removeMessage(runtime: Runtime, id: string): Promise<void> {
  await deleteItem(runtime, messagePlace(id));
}

export async function newestMessages(runtime: Runtime): Promise<ContactMessage[]> {
  const query = { table: 'SITE_TABLE', pk: PARTITION, descending: true } as const;
  const items = await take(queryItems(runtime, { ...query, pageSize: MOST_LISTED }), MOST_LISTED);
  return items.map((item) => parseItem(ContactMessage, item));
}

/** A message is sent without signing in, so its address is all that ties it to an account. */
export async function messagesFrom(runtime: Runtime, email: string): Promise<ContactMessage[]> {
  const own: ContactMessage[] = [];
  for await (const item of queryItems(runtime, { table: 'SITE_TABLE', pk: PARTITION })) {
    const message = parseItem(ContactMessage, item);
    if (message.email.toLowerCase() === email.toLowerCase()) own.push(message);
  }
  return own;
}
