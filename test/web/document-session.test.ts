import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { ApiError } from '#core/api/errors.ts';
import { applyEdits } from '#core/edits/apply-edits.ts';
import { requireConsistent } from '#core/edits/consistency.ts';
import { findMatches, replaceMatches } from '#core/edits/find.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { prose } from '#test/core/edits/support.ts';
import { transcriptOf } from '#test/core/transcript/samples.ts';
import { openSession } from '#web/product/document/session/open-session.ts';
import type { Draft, Remote } from '#web/product/document/session/ports.ts';

const replace = (text: string, by: string) => (now: Transcript) =>
  replaceMatches(now, findMatches(now.words, { text, matchCase: true, wholeWords: true }), by);

/** The server's rules in memory, with a network that can fail in ways that a real one seldom shows. */
function createServer(script = 'One two. [3000] Three four.') {
  const revisions = new Map([[1, transcriptOf(script)]]);
  const server = {
    revisions,
    latest: 1,
    network: 'up' as 'up' | 'down' | 'loses answers',
    text: () => prose(revisions.get(server.latest)),
  };
  function add(base: number, make: () => Transcript) {
    if (server.network === 'down') throw new Error('No connection');
    if (base !== server.latest) throw new ApiError('WRONG_STATE', 'Changed');
    const next = make();
    requireConsistent(next);
    revisions.set(++server.latest, next);
    if (server.network === 'loses answers') throw new Error('No answer');
    return server.latest;
  }
  const remote: Remote = {
    latestRevision: async () => server.latest,
    async load(revision = server.latest) {
      if (!revisions.has(revision)) throw new ApiError('NOT_FOUND', 'Revision not found');
      return { revision, transcript: revisions.get(revision) };
    },
    save: async (base, edits) => add(base, () => applyEdits(revisions.get(base), edits)),
    restore: async (base, revision) => add(base, () => revisions.get(revision)),
  };
  return Object.assign(server, { remote });
}

let server: ReturnType<typeof createServer>;

async function openTab(...found: Draft[]) {
  const slot = {
    abandoned: found.map((draft) => ({ draft, takeOver() {} })),
    kept: undefined as Draft | undefined,
    release() {},
    write: async (draft) => void (slot.kept = draft),
  };
  const fates = [];
  const session = await openSession(server.remote, slot, (fate) => fates.push(fate));
  return {
    session,
    fates,
    draft: () => slot.kept,
    saving: () => session.state.get().saving,
    shown: () => prose(session.transcript),
    type: (text: string, by: string) => session.perform('Typing', replace(text, by)),
  };
}

/** Saves in another tab, and then thins out every revision but the last. */
async function saveElsewhere(text: string, by: string) {
  const tab = await openTab();
  tab.type(text, by);
  await tab.session.save();
  for (let revision = 1; revision < server.latest; revision++) server.revisions.delete(revision);
}

const wait = (ms: number) => vi.advanceTimersByTimeAsync(ms);

beforeEach(() => {
  vi.useFakeTimers();
  server = createServer();
});
afterEach(() => vi.useRealTimers());

describe('autosave', () => {
  it('makes one revision of a burst, keeps a draft until then, and saves an undo too', async () => {
    const tab = await openTab();
    tab.type('One', 'Won');
    tab.type('two', 'too');
    await wait(1);
    expect([tab.saving().status, tab.draft()?.baseRevision]).toEqual(['saving', 1]);

    await wait(2000);
    expect([server.latest, server.text()]).toEqual([2, 'Won too. Three four.']);
    expect([tab.saving().status, tab.draft()]).toEqual(['saved', undefined]);

    tab.session.undo();
    await wait(2000);
    expect(server.text()).toBe('Won two. Three four.');
  });

  it('does not wait for a lull that never comes', async () => {
    const tab = await openTab();
    for (let count = 0; count < 22; count++) {
      tab.type('four', 'and four');
      await wait(500);
    }
    expect(server.latest).toBe(2);
  });

  it.each(['down', 'loses answers'] as const)(
    'recovers by itself when the network %s',
    async (fault) => {
      const tab = await openTab();
      server.network = fault;
      tab.type('One', 'Won');
      await expect(tab.session.save()).rejects.toThrow();
      expect(tab.saving().status).toBe('failed');
      tab.type('four', 'for');

      server.network = 'up';
      await wait(60_000);
      expect([tab.saving().status, server.text()]).toEqual(['saved', 'Won two. Three for.']);
    },
  );
});

describe('a draft', () => {
  async function closedWhile(network: typeof server.network, [one, won] = ['One', 'Won']) {
    const tab = await openTab();
    server.network = network;
    tab.type(one, won);
    await tab.session.save().catch(() => undefined);
    tab.type('four', 'for');
    await wait(1);
    tab.session.close();
    server.network = 'up';
    return tab.draft();
  }

  it.each(['down', 'loses answers'] as const)(
    'is saved by the next tab, after a network that %s',
    async (fault) => {
      const tab = await openTab(await closedWhile(fault));
      await wait(1000);
      expect([tab.saving().status, server.text()]).toEqual(['saved', 'Won two. Three for.']);
      expect(tab.draft()).toBeUndefined();
    },
  );

  it('is one of several, which all come back though their base is gone', async () => {
    const drafts = [await closedWhile('down'), await closedWhile('down', ['Three', 'Tree'])];
    await saveElsewhere('two', 'too');
    const tab = await openTab(...drafts);
    await wait(5000);
    expect([tab.saving().status, server.text()]).toEqual(['saved', 'Won too. Tree for.']);
    expect(tab.fates).toEqual([{ fate: 'recovered' }, { fate: 'recovered' }]);
  });

  it('from release 0.1.0 whose base is gone gives back what was typed', async () => {
    const { base, ...draft } = await closedWhile('down');
    await saveElsewhere('two', 'too');
    expect((await openTab(draft)).fates).toEqual([{ fate: 'stranded', text: 'Won … for.' }]);
  });
});

describe('two tabs', () => {
  async function bothChanged(text: string) {
    const [first, second] = [await openTab(), await openTab()];
    first.type('One', 'Twenty one');
    await first.session.save();
    second.type(text, `Forty ${text}`);
    second.type('four', 'five');
    await second.session.save().catch(() => undefined);
    return { first, second };
  }

  it('keep both changes without asking, where they are apart', async () => {
    const { first, second } = await bothChanged('Three');
    expect(server.text()).toBe('Twenty one two. Forty Three five.');
    expect([second.saving().status, second.shown()]).toEqual(['saved', server.text()]);

    await first.session.refresh();
    expect(first.shown()).toBe(server.text());
    second.session.undo();
    expect(second.shown()).toBe('Twenty one two. Three four.');
  });

  it('ask only about what clashes, and put what is given up in the history', async () => {
    const { second } = await bothChanged('One');
    const { clashes } = second.saving();
    expect(clashes).toMatchObject([
      { mine: 'Forty One two. Three five.', theirs: 'Twenty one two. Three four.' },
    ]);
    second.session.resolve({ [clashes[0].key]: 'theirs' });
    await wait(2000);
    expect([...server.revisions.values()].slice(1).map(prose)).toEqual([
      'Twenty one two. Three four.',
      'Forty One two. Three five.',
      'Twenty one two. Three five.',
    ]);
  });

  it('still have their conflict after one is closed and its base is thinned out', async () => {
    const { second } = await bothChanged('One');
    await wait(1);
    server.revisions.delete(1);
    const reopened = await openTab(second.draft());
    expect(reopened.saving().status).toBe('conflict');
    expect(reopened.shown()).toMatch(/^Forty One/);
  });

  it('save together while one is typed in, and move nothing under its caret', async () => {
    const tab = await openTab();
    const gesture = { label: 'Typing' };
    for (const [typed, text, by] of [
      ['and fi', 'One', 'Twenty one'],
      ['and five', 'two', 'or so'],
    ]) {
      tab.session.update(gesture, replace('four', `four ${typed}`));
      await saveElsewhere(text, by);
      await wait(2000);
      expect([tab.saving().status, tab.shown()]).toEqual([
        'saved',
        `One two. Three four ${typed}.`,
      ]);
    }
    expect(server.text()).toBe('Twenty one or so. Three four and five.');
    tab.session.endGesture();
    expect([tab.saving().status, tab.shown()]).toEqual(['saved', server.text()]);
  });

  it('do not clash over a save whose answer was lost', async () => {
    const tab = await openTab();
    server.network = 'loses answers';
    tab.type('One', 'Wo');
    await tab.session.save().catch(() => undefined);
    server.network = 'up';
    const other = await openTab();
    other.type('four', 'for');
    await other.session.save();
    tab.type('Wo', 'Won');
    await tab.session.save();
    expect(server.text()).toBe('Won two. Three for.');
  });
});

describe('a change that the server makes', () => {
  const revise =
    (meanwhile = () => {}) =>
    async (base: number) => {
      meanwhile();
      server.revisions.set(++server.latest, replace('four', 'fore')(server.revisions.get(base)));
      return server.latest;
    };

  it('starts from all that was typed, and is one step of undo', async () => {
    const tab = await openTab();
    tab.type('One', 'Won');
    await tab.session.performOnServer('Revise', revise());
    await wait(5000);
    expect([prose(tab.session.transcript), server.latest]).toEqual(['Won two. Three fore.', 3]);

    tab.session.undo();
    await wait(5000);
    expect(server.text()).toBe('Won two. Three four.');
  });

  it('keeps what is typed while it is under way', async () => {
    const tab = await openTab();
    await tab.session.performOnServer(
      'Revise',
      revise(() => tab.type('One', 'Won')),
    );
    await wait(5000);
    expect(server.text()).toBe('Won two. Three fore.');
  });

  it('asks which to keep where both changed the same word', async () => {
    const tab = await openTab();
    await tab.session.performOnServer(
      'Revise',
      revise(() => tab.type('four', 'for')),
    );
    expect(tab.saving().status).toBe('conflict');
    expect(prose(tab.session.transcript)).toBe('One two. Three for.');
  });
});

describe('three people at once', () => {
  const SENTENCES = 12;
  const script = Array.from(
    { length: SENTENCES },
    (_, index) => `Start a${index} between b${index} end.`,
  ).join(' [1500] ');
  const step = fc.record({
    who: fc.nat(2),
    does: fc.constantFrom('retype', 'retype', 'add', 'delete', 'save', 'save', 'refresh'),
    sentence: fc.nat(SENTENCES - 1),
    network: fc.constantFrom('up', 'up', 'down', 'loses answers'),
  });

  it("end with one document, which holds every edit that didn't clash", async () => {
    const property = fc.asyncProperty(
      fc.array(step, { minLength: 20, maxLength: 80 }),
      async (steps) => {
        server = createServer(script);
        const tabs = [await openTab(), await openTab(), await openTab()];
        // A word belongs to whoever changes it first, so people work side by side in one sentence.
        const expected = prose(server.revisions.get(1))
          .split(' ')
          .map((word) => [word]);
        const ownerOf = new Map<number, number>();

        for (const [index, { who, does, sentence, network }] of steps.entries()) {
          const { session, type } = tabs[who];
          server.network = network;
          if (does === 'save' || does === 'refresh') {
            await session[does]().catch(() => undefined);
            continue;
          }
          const place = 5 * sentence + (index % 2 ? 1 : 3);
          const [word] = expected[place];
          if (word === undefined || (ownerOf.get(place) ?? who) !== who) continue;
          ownerOf.set(place, who);
          const next = { retype: [`r${index}`], add: [word, `n${index}`], delete: [] }[does];
          type(word, next.join(' '));
          expected[place] = [...next, ...expected[place].slice(1)];
        }

        server.network = 'up';
        for (const { session } of tabs) await session.save();
        for (const { session } of tabs) await session.refresh();
        expect(server.text()).toBe(expected.flat().join(' '));
        for (const { session, saving } of tabs) {
          expect(session.transcript).toEqual(server.revisions.get(server.latest));
          expect(saving().status).toBe('saved');
          session.close();
        }
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });
});
