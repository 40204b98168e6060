import { strFromU8, unzipSync } from 'fflate';
import { Webhook as Verifier } from 'standardwebhooks';
import { describe, expect, it } from 'vitest';
import type { Webhook } from '#core/records/webhook.ts';
import { hashOfKey } from '#lambdas/domain/account/api-keys.ts';
import { RETRY_AFTER_SECONDS } from '#lambdas/domain/webhooks/deliver.ts';
import { handler as runJob } from '#lambdas/jobs/run.ts';
import { readKeyPointer } from '#lambdas/store/api-keys.ts';
import { getJob } from '#lambdas/store/jobs.ts';
import { seedTranscription } from '#test/support/seed.ts';
import { sweepAfter } from '#test/support/storage.ts';
import { eventually, type User } from '#test/support/user.ts';
import { expectRefusal, jobEnd, useApp } from './support/harness.ts';
import { type Call, webServer } from './support/web-server.ts';

const app = await useApp({ env: { CUEWRIGHT_ALLOWED_PRIVATE_HOSTS: '127.0.0.1' } });

const verified = ({ secret }: Webhook, call?: Call) =>
  new Verifier(secret).verify(call?.body ?? '', call?.headers ?? {});

const jobFor = (user: User, file: { id: string }, webhook: Webhook) => ({
  user_id: user.id,
  id: `${file.id}-1-${webhook.id}`,
});

/** The log, oldest first, once it has this many attempts. */
function attempts(user: User, webhook: Webhook, count: number) {
  return eventually(async () => {
    const { deliveries } = await user.api('listDeliveries', webhook);
    return deliveries.length >= count && deliveries.toReversed();
  });
}

async function failedUpload(user: User, fileName: string) {
  const { id } = await user.start({ fileName });
  await user.api('startTranscription', { transcriptionId: id, upload_error: 'It broke.' });
  return { id };
}

describe.concurrent('a webhook', () => {
  it('hears once of each ending that it asked for, signed', async () => {
    using receiver = await webServer();
    const user = await app.signUp();
    const earlier = await seedTranscription(app, user);
    const webhook = await user.api('createWebhook', { name: 'Mine', url: receiver.origin });
    const quiet = await user.api('createWebhook', {
      name: 'Quiet',
      url: receiver.origin,
      events: [],
    });

    const done = await seedTranscription(app, user, { fileName: 'Café “1”.mp3' });
    await jobEnd(user, jobFor(user, done, webhook));
    const failed = await failedUpload(user, 'broken.mp3');
    await jobEnd(user, jobFor(user, failed, webhook));
    const cancelled = await user.api('cancelTranscription', await user.start());
    await user.api('updateWebhook', { id: quiet.id, events: ['transcription.completed'] });
    await sweepAfter(app, 1);

    expect(receiver.calls.map((call) => verified(webhook, call))).toMatchObject([
      {
        type: 'transcription.completed',
        timestamp: done.completed_at,
        data: {
          transcription: { id: done.id, original_filename: 'Café “1”', status: 'completed' },
          url: `${app.origin}/transcript/${done.id}`,
        },
      },
      { type: 'transcription.failed', data: { transcription: { error_message: 'It broke.' } } },
    ]);
    for (const unheard of [
      jobFor(user, earlier, webhook),
      jobFor(user, cancelled, webhook),
      jobFor(user, done, quiet),
    ]) {
      expect(await getJob(app.runtime, unheard)).toBeUndefined();
    }
  });

  it.each([
    ['answers 500', 'answered 500 Internal Server Error. Out of order'],
    ['is slow', 'took too long to answer.'],
    ['is down', 'refused the connection.'],
  ])('that %s is tried again, and the transcription stays completed', async (trouble, reason) => {
    using broken = await webServer((response) => {
      if (trouble === 'answers 500') response.writeHead(500).end('Out of\norder');
    });
    const user = await app.signUp();
    const webhook = await user.api('createWebhook', { name: 'Mine', url: broken.origin });
    if (trouble === 'is down') broken.close();
    const file = await seedTranscription(app, user);

    const [first] = await attempts(user, webhook, 1);
    broken.close();
    using mended = await webServer(undefined, broken.port);
    expect((await jobEnd(user, jobFor(user, file, webhook))).status).toBe('succeeded');

    const last = (await attempts(user, webhook, 2)).at(-1);
    expect(first?.error).toBe(`127.0.0.1:${broken.port} ${reason}`);
    expect(last).toMatchObject({ status: 200, error: null, message_id: first?.message_id });
    expect(verified(webhook, mended.calls[0])).toMatchObject({ type: 'transcription.completed' });
    expect((await user.api('getTranscription', file)).status).toBe('completed');
  });

  it('is given up on at once after a refusal, and otherwise at the end of the schedule', async () => {
    using receiver = await webServer((response, { path }) =>
      response.writeHead(Number(path.slice(1))).end(),
    );
    const user = await app.signUp();
    const gone = await user.api('createWebhook', { name: 'A', url: `${receiver.origin}/410` });
    const busy = await user.api('createWebhook', { name: 'B', url: `${receiver.origin}/503` });
    const file = await seedTranscription(app, user);
    expect((await jobEnd(user, jobFor(user, file, gone))).error_message).toMatch(/410 Gone/);
    expect(await attempts(user, gone, 1)).toHaveLength(1);

    // The state machine has begun its first long wait, and the test takes the steps after that.
    const job = jobFor(user, file, busy);
    await eventually(async () => (await getJob(app.runtime, job))?.cursor === '2');
    const step = () => runJob.withEnvironment(app.environment())(job);
    for (const waitSeconds of RETRY_AFTER_SECONDS.slice(2)) {
      expect(await step()).toEqual({ next: 'wait', waitSeconds });
    }
    await step();
    expect(await user.api('getJob', job)).toMatchObject({ error_code: 'UNDELIVERED' });
  });

  it("that is Slack's gets a file's name as text", async () => {
    using slack = await webServer();
    const user = await app.signUp();
    await user.api('createWebhook', { kind: 'slack', name: 'Team', url: slack.origin });
    const { id } = await failedUpload(user, '<!channel> Q&A <https://a.example|*here*>.mp3');

    expect(JSON.parse((await eventually(() => slack.calls[0])).body)).toMatchObject({
      text: `“&lt;!channel&gt; Q&amp;A &lt;https://a.example|*here*&gt;” could not be transcribed. It broke.\n${app.origin}/transcript/${id}`,
      mrkdwn: false,
    });
  });

  it('can be tested, given a new secret and deleted, but not made private', async () => {
    using receiver = await webServer();
    const user = await app.signUp();
    const before = await user.api('createWebhook', { name: 'Mine', url: receiver.origin });
    const { id } = before;
    const url = `http://localhost:${receiver.port}`;
    await expectRefusal(user.api('createWebhook', { name: 'A', url }), 'BAD_ADDRESS', /private/);
    await expectRefusal(user.api('updateWebhook', { id, url }), 'BAD_ADDRESS', /private/);

    const after = await user.api('updateWebhook', { id, replace_secret: true });
    const delivery = await user.api('testWebhook', { id });
    expect(verified(after, receiver.calls[0])).toMatchObject({ type: 'webhook.test' });
    expect(() => verified(before, receiver.calls[0])).toThrow('No matching signature');
    expect(await user.api('listWebhooks', {})).toEqual({
      webhooks: [{ ...before, secret: after.secret, last_delivery: delivery }],
    });

    await user.api('deleteWebhook', { id });
    await expectRefusal(user.api('testWebhook', { id }), 'NOT_FOUND');
  });

  it("is in the account's export without secrets, as keys are, and both go with the account", async () => {
    using receiver = await webServer();
    const user = await app.signUp();
    const url = `${receiver.origin}/secret-path`;
    const webhook = await user.api('createWebhook', { name: 'Hook', url });
    const key = await user.api('createApiKey', { name: 'Script' });

    const zip = await user.api('getZip', await jobEnd(user, await user.api('exportAccount', {})));
    const files = unzipSync(new Uint8Array(await (await fetch(zip.url)).arrayBuffer()));
    const listed = strFromU8(files['integrations.json'] ?? new Uint8Array());
    expect(JSON.parse(listed)).toMatchObject({
      api_keys: [{ name: 'Script' }],
      webhooks: [{ name: 'Hook', host: `127.0.0.1:${receiver.port}` }],
    });
    for (const secret of [key.secret, hashOfKey(key.secret), webhook.secret, 'secret-path']) {
      expect(listed).not.toContain(secret);
    }

    const pointer = () => readKeyPointer(app.runtime, hashOfKey(key.secret));
    expect(await pointer()).toBeDefined();
    await user.api('deleteAccount', user);
    await eventually(async () => (await pointer()) === undefined);
  });
});
