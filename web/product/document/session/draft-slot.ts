import { type IDBPDatabase, openDB } from 'idb';
import { ulid } from 'ulid';
import { heldLocks, holdLock } from '#web/shared/lib/tab-locks.ts';
import { Draft, type DraftSlot } from './ports.ts';

const STORE = 'drafts';

let opening: Promise<IDBPDatabase> | undefined;

function database(): Promise<IDBPDatabase> {
  opening ??= openDB('cuewright-drafts', 1, { upgrade: (db) => db.createObjectStore(STORE) });
  return opening;
}

/** A draft changes at each key, and its base only at a save. So that is stored apart, as JSON. */
const baseKeyOf = (key: string): string => `${key}/base`;

async function keysStarting(prefix: string): Promise<string[]> {
  const keys = await (await database()).getAllKeys(STORE);
  return keys.filter((key) => typeof key === 'string').filter((key) => key.startsWith(prefix));
}

async function read(key: string): Promise<Draft | undefined> {
  const db = await database();
  const { data: draft } = Draft.safeParse(await db.get(STORE, key));
  const base: unknown = await db.get(STORE, baseKeyOf(key));
  if (!draft || typeof base !== 'string') return draft;
  return { ...draft, base: Draft.shape.base.parse(JSON.parse(base)) };
}

async function store(key: string, { base, ...draft }: Draft, isBaseNew: boolean): Promise<void> {
  const { store: drafts, done } = (await database()).transaction(STORE, 'readwrite');
  await Promise.all([
    drafts.put(draft, key),
    isBaseNew && drafts.put(JSON.stringify(base), baseKeyOf(key)),
    done,
  ]);
}

async function remove(key: string): Promise<void> {
  await (await database()).delete(STORE, IDBKeyRange.bound(key, baseKeyOf(key)));
}

async function findAbandoned(prefix: string): Promise<{ key: string; draft: Draft }[]> {
  const keys = await keysStarting(prefix);
  const inUse = await heldLocks();
  const found = [];
  for (const key of keys.filter((each) => !inUse.has(each) && !each.endsWith(baseKeyOf('')))) {
    const draft = await read(key);
    if (draft) found.push({ key, draft });
  }
  return found;
}

/** Each open tab has a slot of its own for a document, and claims those that closed tabs left. */
export async function claimDraftSlot(userId: string, documentKey: string): Promise<DraftSlot> {
  const prefix = `draft ${userId} ${documentKey} `;
  // Where storage is blocked the editor still works, and `write` says so each time.
  const abandoned = await findAbandoned(prefix).catch(() => []);
  let own: { key: string; base?: Draft['base'] } = { key: prefix + ulid() };
  const releases = [own, ...abandoned].map(({ key }) => holdLock(key));

  return {
    abandoned: abandoned.map(({ key, draft }) => ({
      draft,
      takeOver() {
        remove(own.key).catch(() => undefined);
        own = { key };
      },
    })),
    release: () => releases.forEach((release) => release()),
    async write(draft) {
      const place = own;
      await (draft ? store(place.key, draft, draft.base !== place.base) : remove(place.key));
      place.base = draft?.base;
    },
  };
}

export async function forgetDraftsOf(userId: string): Promise<void> {
  await Promise.all((await keysStarting(`draft ${userId} `)).map(remove));
}
