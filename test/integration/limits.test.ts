import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { seedTranscription } from '#test/support/seed.ts';
import { openSocket } from '#test/support/sockets.ts';
import { keysWith } from '#test/support/storage.ts';
import { eventually } from '#test/support/user.ts';
import { download, expectRefusal, useApp } from './support/harness.ts';

const app = await useApp();
const user = await app.signUp({ plan: 'pro' });
const MB = 2 ** 20;

/** Sends the start of a request, and no more. */
function sendAndStall(start: string) {
  const socket = connect(Number(new URL(app.origin).port), '127.0.0.1');
  socket.on('error', () => undefined).write(start);
  return socket;
}

const postOf = (bytes: number) =>
  `POST /api/workspaces HTTP/1.1\r\nhost: here\r\ncontent-length: ${bytes}\r\n\r\n`;

describe.concurrent('a connection', () => {
  it('is closed when its headers or its body stall', async () => {
    const [headers, body] = [sendAndStall('GET / HTTP/1.1\r\nho'), sendAndStall(`${postOf(9)}{`)];
    const [refusal] = await Promise.all([text(headers), once(body.resume(), 'close')]);
    expect(refusal).toMatch(/^HTTP\/1.1 408 /);
  });

  it('goes on while its body trickles in', async () => {
    const socket = sendAndStall(postOf(4));
    for (const character of '{  }') {
      await new Promise((resolve) => setTimeout(resolve, 8500));
      socket.write(character);
    }
    expect(String(await once(socket, 'data'))).toMatch(/^HTTP\/1.1 401 /);
    socket.destroy();
  });

  it('gives way to others once unfinished bodies fill the room for them', async () => {
    const start = postOf(6 * MB) + ' '.repeat(5 * MB);
    const sockets = Array.from({ length: 12 }, () => sendAndStall(start).resume());
    await eventually(() => sockets.some(({ closed }) => closed));
    expect(sockets.filter(({ closed }) => !closed).length).toBeGreaterThan(0);
    for (const socket of sockets) socket.destroy();
  });

  it('is told the limit when its address is too long', async () => {
    const answer = await fetch(`${app.origin}/api/health?${'a'.repeat(MB)}`);
    expect([answer.status, (await answer.json()).message]).toEqual([
      431,
      expect.stringContaining('16 KB'),
    ]);
  });

  it('is one of at most 50 sockets of an account', async () => {
    const ticket = async () => (await user.api('createSocketTicket', {})).ticket;
    const spare = await ticket();
    const sockets = [];
    while (sockets.length < 50) sockets.push(await openSocket(app, await ticket()));
    await expectRefusal(ticket(), 'TOO_MANY', /50 sockets/);
    await expect(openSocket(app, spare)).rejects.toThrow('429');

    for (const socket of sockets) socket.close();
    await eventually(() => ticket().catch(() => false));
  });
});

it('names the limit that a save is over', async () => {
  const { id } = await seedTranscription(app, user);
  const save = (edits) => user.api('saveTranscript', { id, baseRevision: 1, edits });
  const speakers = Array.from({ length: 5000 }, (_, index) => ({ id: `s${index}`, name: 'Ann' }));
  await expectRefusal(save([{ type: 'details', speakers }]), 'INVALID_REQUEST', /500 speakers/);
  await expectRefusal(save(Array(101).fill({ type: 'details' })), 'INVALID_REQUEST', /100 edits/);
});

it('bounds uploads of edits that are never saved', async () => {
  const { id } = await seedTranscription(app, user);
  const begin = () => user.api('beginEditsUpload', { id, bytes: 60 * MB });
  await Promise.all([begin(), begin(), begin(), begin()]);
  await expectRefusal(begin(), 'RATE_LIMITED', /256 MB/);
});

it('writes equal exports once, and others apart', async () => {
  const { id } = await seedTranscription(app, user);
  const exported = async (choices = {}) =>
    download(await user.api('exportTranscript', { id, format: 'txt', ...choices }));
  const [first, again] = [await exported(), await exported()];
  expect(again).toBe(first);
  expect(await keysWith(app, `${id}/exports/`)).toHaveLength(1);
  expect(await exported({ times: true })).not.toBe(first);
});
