import { Webhook } from 'standardwebhooks';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import type { Request } from '#core/api/contract.ts';
import { type AutomationRun, isOver } from '#core/records/automation-run.ts';
import { joinWords } from '#core/transcript/text.ts';
import { startTriggered } from '#lambdas/domain/automations/triggers.ts';
import { complete } from '#lambdas/domain/language-model/complete.ts';
import { Runtime } from '#lambdas/runtime/runtime.ts';
import { setAppConfig } from '#lambdas/store/app-config.ts';
import { changeRun, runsOfFile } from '#lambdas/store/automation-runs.ts';
import { automationsOfUser } from '#lambdas/store/automations.ts';
import { getRecord } from '#lambdas/store/transcriptions.ts';
import { ALLOW_LOOPBACK, startReceiver } from '#test/support/automation-receiver.ts';
import { startModel } from '#test/support/loopback-model.ts';
import { seedTranscription } from '#test/support/seed.ts';
import { keysWith, sweepAfter } from '#test/support/storage.ts';
import { startTranslate } from '#test/support/translate.ts';
import { eventually } from '#test/support/user.ts';
import { download, expectRefusal, jobEnd, useApp } from './support/harness.ts';

const [model, translate] = await Promise.all([startModel(), startTranslate()]);
afterAll(() => [model, translate].forEach((service) => service.stop()));
const app = await useApp({
  env: {
    ...model.env,
    ...translate.env,
    ...ALLOW_LOOPBACK,
    CUEWRIGHT_LANGUAGE_MODEL_CONTEXT: '2048',
    CUEWRIGHT_LANGUAGE_MODEL_KEY: 'the-key',
  },
});
const user = await app.signUp({ plan: 'pro' });
const { api } = user;

const TALK = 'Um, welcome to cue right. The ferry leaves at nine.';
const GLOSSARY = { type: 'glossary', entries: [{ find: 'cue right', replace: 'Cuewright' }] };
const TAG = { type: 'tag', tags: ['done'] };
const SRT = { type: 'export', formats: ['srt'] };

const numbered = (steps: object[]) => steps.map((step, index) => ({ id: `s${index}`, ...step }));
const statuses = ({ steps }: AutomationRun) => steps.map(({ status }) => status);
const refOf = (run: AutomationRun) => ({ id: run.transcription_id, runId: run.id });

function runWhen(run: AutomationRun, isSo: (run: AutomationRun) => boolean) {
  return eventually(async () => {
    const latest = await api('getRun', refOf(run));
    return isSo(latest) && latest;
  });
}
const ended = (run: AutomationRun) => runWhen(run, ({ status }) => isOver(status));
const runsOf = async (file: { id: string }) => (await api('listRuns', file)).runs;

let workspaceCount = 0;

/** A workspace of its own, so that no test's automations start on another's files. */
async function newScene() {
  const { id: workspaceId } = await api('createWorkspace', { name: `Scene ${++workspaceCount}` });
  const seed = (choices = {}) =>
    seedTranscription(app, user, { text: TALK, workspaceId, ...choices });
  const create = (steps: object[], settings: Partial<Request<'createAutomation'>> = {}) =>
    api('createAutomation', {
      name: 'Routine',
      workspace_id: workspaceId,
      steps: numbered(steps),
      ...settings,
    });
  async function runByHand(steps: object[], choices = {}) {
    const [file, automation] = [await seed(choices), await create(steps)];
    const run = await api('runAutomation', { id: file.id, automationId: automation.id });
    return { file, automation, run };
  }
  const folder = (name: string) => api('createFolder', { id: workspaceId, name });
  return { workspaceId, seed, create, runByHand, folder };
}

async function sendTo({ url }: { url: string }, kind: 'webhook' | 'slack' = 'webhook') {
  const webhook = await api('createWebhook', {
    kind,
    name: `To ${new URL(url).port}`,
    url,
    events: [],
  });
  return { step: { type: 'send', webhook_id: webhook.id }, webhook };
}

describe.concurrent('a receiver', () => {
  it.for([
    ['answers 500', [500], /500/],
    ['is slow', ['silence'], /too long|in time/],
    ['is down', [], /refused|reached|connect/],
  ] as const)(
    'that %s is tried again, and history shows it',
    async ([fault, answers, error], test) => {
      const scene = await newScene();
      const receiver = await startReceiver([...answers], test.onTestFinished);
      const { step, webhook } = await sendTo(receiver);
      if (fault === 'is down') receiver.goDown();
      const { file, run } = await scene.runByHand([GLOSSARY, SRT, step]);

      await runWhen(run, ({ steps }) => steps[2].errors.length > 0);
      if (fault === 'is down') await receiver.comeBack();
      await ended(run);

      const { runs } = await api('listAutomationHistory', { workspaceId: scene.workspaceId });
      test.expect(runs).toMatchObject([{ status: 'succeeded', file_name: 'talk' }]);
      test.expect(runs[0].steps[2].errors[0].message).toMatch(error);
      test.expect(await api('getTranscription', file)).toMatchObject({
        status: 'completed',
        error_message: null,
        revision: 2,
      });

      const { body, headers } = receiver.calls.at(-1);
      const { data } = new Webhook(webhook.secret).verify(body, headers);
      test.expect(await download(data.files[0])).toContain('welcome to Cuewright');
      test.expect(new Set(receiver.calls.map((call) => call.headers['webhook-id'])).size).toBe(1);
    },
  );

  it('that is back can be tried at once, without waiting for the next turn', async (test) => {
    const receiver = await startReceiver([503, 503], test.onTestFinished);
    const { run } = await (await newScene()).runByHand([(await sendTo(receiver)).step]);
    const waiting = await runWhen(run, ({ steps }) => steps[0].errors.length === 2);
    test.expect(waiting.status).toBe('waiting');

    await api('retryRun', refOf(run));
    const [step] = (await ended(run)).steps;
    test.expect([step.status, receiver.calls.length]).toEqual(['succeeded', 3]);
    test.expect(step.ended_at < waiting.steps[0].retry_at).toBe(true);
  });
});

describe('an automation', () => {
  it('is listed by name, and refuses a change made from an older version', async () => {
    const { create, workspaceId } = await newScene();
    for (const name of ['Step 10', 'step 2']) await create([TAG], { name });
    const first = await create([TAG], { name: 'Épisodes' });
    const { automations } = await api('listAutomations', { workspaceId });
    expect(automations.map(({ name }) => name)).toEqual(['Épisodes', 'step 2', 'Step 10']);

    await api('replaceAutomation', { ...first, name: 'Changed' });
    await expectRefusal(api('replaceAutomation', first), 'WRONG_STATE');
    await api('deleteAutomation', first);
    await expectRefusal(api('getAutomation', first), 'NOT_FOUND');
  });

  it('is told what is wrong with its steps', async () => {
    const { create } = await newScene();
    for (const [steps, message] of [
      [[], 'Add at least one step'],
      [[{ type: 'glossary', entries: [{ find: 'really', replace: ' ' }] }], /its replacement/],
      [[{ type: 'export', formats: [] }], 'Choose at least one format'],
      [[{ type: 'ask', task: 'custom', prompt: ' ' }], 'Write a prompt'],
      [[TAG, { ...TAG, id: 's0' }], 'Each step needs an id of its own'],
      [[{ type: 'dance' }], 'Type is not valid.'],
    ] as const) {
      await expectRefusal(create([...steps]), 'INVALID_REQUEST', message);
    }
    await expectRefusal(
      create([{ type: 'move', folder_id: 'none' }]),
      'NOT_FOUND',
      /folder of step 1/,
    );
    await expectRefusal(create([{ type: 'send', webhook_id: 'none' }]), 'NOT_FOUND', /destination/);
  });

  it('takes every kind of step in order, and a preview of them changes nothing', async () => {
    const scene = await newScene();
    const published = await scene.folder('Published');
    const slack = await startReceiver();
    model.reply = () => 'About a <!channel> ferry [0:02].';
    const steps = [
      GLOSSARY,
      { type: 'fillers', also: [] },
      { type: 'reflow', preset: 'vertical', own_track: true },
      { type: 'translate', language: 'de' },
      TAG,
      { type: 'move', folder_id: published.id },
      { type: 'export', formats: ['srt', 'txt'] },
      { type: 'ask', task: 'summary', prompt: 'Be brief.' },
      (await sendTo(slack, 'slack')).step,
    ];
    const file = await scene.seed({ fileName: 'Q&A <1>.mp3' });
    const fileOf = (run: AutomationRun, index: number) =>
      api('getRunFile', { ...refOf(run), fileId: run.steps[6].output.files[index].id });

    const preview = await ended(await api('previewSteps', { id: file.id, steps: numbered(steps) }));
    expect(preview.status).toBe('succeeded');
    expect(await download(await fileOf(preview, 1))).toContain('Welcome to Cuewright.');
    expect(model.calls.at(-1).turns[0]).toMatch(/\[0:00\] Welcome to Cuewright.*Be brief\.$/s);
    expect(await api('getTranscription', file)).toEqual(file);
    expect([slack.calls, await runsOf(file)]).toEqual([[], []]);

    const { id: automationId } = await scene.create(steps);
    const run = await ended(await api('runAutomation', { id: file.id, automationId }));
    expect(run.status).toBe('succeeded');
    expect(await api('getTranscription', file)).toMatchObject({
      revision: 4,
      tags: ['done'],
      folder_id: published.id,
    });
    expect(joinWords((await user.transcriptOf(file, 1)).words)).toBe(TALK);
    expect(run.steps[6].output.files.map(({ name }) => name)).toEqual(
      ['srt', 'txt', 'Vertical.srt', 'de.srt', 'de.txt'].map((ending) => `Q&A <1>.${ending}`),
    );
    expect(await download(await fileOf(run, 4))).toContain('WELCOME TO CUEWRIGHT.');
    expect(JSON.parse(slack.calls[0].body).text).toMatch(
      /Q&amp;A &lt;1&gt;.*Summary\nAbout a &lt;!channel&gt; ferry/s,
    );

    const passagesTranslated = translate.texts.length;
    await ended(await api('runAutomation', { id: file.id, automationId }));
    expect((await api('getTranscription', file)).revision).toBe(4);
    expect(translate.texts).toHaveLength(passagesTranslated);
  });

  it('is retried from the step that failed, as that step now is', async () => {
    const scene = await newScene();
    const [gone, good] = [await startReceiver([410]), await startReceiver()];
    const { file, automation, run } = await scene.runByHand([
      GLOSSARY,
      (await sendTo(gone)).step,
      TAG,
    ]);
    const failed = await ended(run);
    expect(statuses(failed)).toEqual(['succeeded', 'failed', 'pending']);
    const history = { workspaceId: scene.workspaceId, onlyFailed: true };
    expect((await api('listAutomationHistory', history)).total).toBe(1);

    const steps = numbered([GLOSSARY, (await sendTo(good)).step, TAG]);
    await api('replaceAutomation', { ...automation, steps });
    await Promise.allSettled([api('retryRun', refOf(run)), api('retryRun', refOf(run))]);
    const retried = await ended(run);
    expect(statuses(retried)).toEqual(['succeeded', 'succeeded', 'succeeded']);
    expect(retried.steps[0]).toEqual(failed.steps[0]);
    expect([gone.calls.length, good.calls.length]).toEqual([1, 1]);
    expect(await api('getTranscription', file)).toMatchObject({ revision: 2, tags: ['done'] });
    expect((await api('listAutomationHistory', history)).total).toBe(0);
    await expectRefusal(api('retryRun', refOf(run)), 'WRONG_STATE');
  });

  it('is run again from the first step that changed, and sends what is fresh', async () => {
    const [first, gone] = [await startReceiver(), await startReceiver([410])];
    const sends = [(await sendTo(first)).step, (await sendTo(gone)).step];
    const { automation, run } = await (await newScene()).runByHand([TAG, SRT, ...sends]);
    const failed = await ended(run);

    const steps = automation.steps.toSpliced(1, 0, { id: 'new', ...GLOSSARY });
    await api('replaceAutomation', { ...automation, steps });
    const retried = await ended(await api('retryRun', refOf(run)));
    expect(retried.steps.map(({ id }) => id)).toEqual(['s0', 'new', 's1', 's2', 's3']);
    expect(retried.steps[0]).toEqual(failed.steps[0]);
    expect(await download(JSON.parse(gone.calls[1].body).data.files[0])).toContain('Cuewright');
    // With the same id, a receiver would take the fresh message for a repeat.
    expect(new Set(first.calls.map(({ headers }) => headers['webhook-id'])).size).toBe(2);
  });

  it('that waits to retry is tried at once when it is run again', async () => {
    const receiver = await startReceiver([503, 503]);
    const { file, automation, run } = await (
      await newScene()
    ).runByHand([(await sendTo(receiver)).step]);
    await runWhen(run, ({ steps }) => steps[0].errors.length === 2);
    const again = await api('runAutomation', { id: file.id, automationId: automation.id });
    expect([again.id, again.status]).toEqual([run.id, 'pending']);
  });

  it('says which deleted folder paused it, until it is given another', async () => {
    const scene = await newScene();
    const [calls, other] = [await scene.folder('Calls'), await scene.folder('Other')];
    const made = await scene.create([TAG], { triggers: ['completed'], folder_id: calls.id });
    await jobEnd(
      user,
      (await api('deleteFolder', { id: scene.workspaceId, folderId: calls.id })).job,
    );
    const paused = await api('getAutomation', made);
    expect(paused).toMatchObject({ enabled: false, deleted_folder: 'Calls' });
    const moved = await api('replaceAutomation', { ...paused, folder_id: other.id });
    expect(moved.deleted_folder).toBeUndefined();
  });

  it('edits once if a step is taken again after its edit was stored', async () => {
    const swap = [
      { find: 'nine', replace: 'ferry' },
      { find: 'ferry', replace: 'nine' },
    ];
    const { file, run } = await (await newScene()).runByHand([{ type: 'glossary', entries: swap }]);
    await ended(run);
    await changeRun(app.runtime, { ...run, user_id: user.id }, (stored) => ({
      ...stored,
      steps: [{ ...stored.steps[0], status: 'failed' }],
    }));
    expect((await ended(await api('retryRun', refOf(run)))).status).toBe('succeeded');
    expect(joinWords((await user.transcriptOf(file)).words)).toMatch(/nine leaves at ferry/);
  });

  it('keeps both edits when two change a transcript at once', async () => {
    const scene = await newScene();
    const file = await scene.seed();
    const both = [
      await scene.create([GLOSSARY]),
      await scene.create([{ type: 'fillers', also: [] }]),
    ];
    await Promise.all(
      both.map(async ({ id }) =>
        ended(await api('runAutomation', { id: file.id, automationId: id })),
      ),
    );
    expect(joinWords((await user.transcriptOf(file)).words)).toMatch(/^Welcome to Cuewright/);
  });
});

describe('a trigger', () => {
  it('starts those of the workspace, the folder and the upload once, even after a crash', async () => {
    const scene = await newScene();
    const [inbox, other] = [await scene.folder('Inbox'), await scene.folder('Other')];
    const triggers = ['completed'] as const;
    const move = { type: 'move', folder_id: other.id };
    await scene.create([move], { name: 'Workspace', triggers });
    await scene.create([TAG], { name: 'Folder', triggers, folder_id: inbox.id });
    await scene.create([TAG], { name: 'Other folder', triggers, folder_id: other.id });
    await scene.create([TAG], { name: 'Paused', triggers, enabled: false });
    await scene.create([TAG], { name: 'On review', triggers: ['reviewed'] });
    const chosen = await scene.create([TAG], { name: 'Chosen', triggers });
    const elsewhere = await (await newScene()).create([TAG], { name: 'Elsewhere', triggers });
    await expectRefusal(scene.seed({ automationId: elsewhere.id }), 'NOT_FOUND', /Automation/);

    // A seeded file is as a crash leaves one: completed, with nothing started.
    const file = await scene.seed({ folderId: inbox.id, automationId: chosen.id });
    const record = await getRecord(app.runtime, file);
    await scene.create([TAG], { name: 'Made afterwards', triggers });
    await sweepAfter(app, 1);
    await Promise.all((await runsOf(file)).map(ended));
    await Promise.all([startTriggered(app.runtime, record), sweepAfter(app, 90)]);

    const runs = await runsOf(file);
    expect(runs.map((run) => [run.automation_name, run.trigger, run.status]).sort()).toEqual([
      ['Chosen', 'upload', 'succeeded'],
      ['Folder', 'completed', 'succeeded'],
      ['Workspace', 'completed', 'succeeded'],
    ]);
  });

  it('on review runs once for the same text, and again after an edit', async () => {
    const scene = await newScene();
    await scene.create([GLOSSARY], { triggers: ['reviewed'] });
    const file = await scene.seed();
    const mark = (reviewed: boolean) => api('markReviewed', { id: file.id, reviewed });

    const [marked] = await Promise.all([mark(true), mark(true), mark(true)]);
    expect(marked.reviewed_at).not.toBeNull();
    await ended((await runsOf(file))[0]);
    expect((await mark(false)).reviewed_at).toBeNull();
    await mark(true);
    expect(await runsOf(file)).toMatchObject([{ trigger: 'reviewed' }]);

    await mark(false);
    await api('restoreRevision', { id: file.id, revision: 1, baseRevision: 2 });
    await mark(true);
    expect(await runsOf(file)).toHaveLength(2);
    await expectRefusal(api('markReviewed', await user.start()), 'WRONG_STATE', /no transcript/);
  });

  it('by hand, twice at once, is one run', async () => {
    const scene = await newScene();
    const [file, { id: automationId }] = [await scene.seed(), await scene.create([SRT, TAG])];
    await Promise.all([1, 2].map(() => api('runAutomation', { id: file.id, automationId })));
    expect(await runsOf(file)).toHaveLength(1);
  });

  it('does nothing while automations are switched off, and nor does the API', async () => {
    const scene = await newScene();
    const { id: automationId } = await scene.create([TAG], { triggers: ['completed', 'reviewed'] });
    const file = await scene.seed();
    await setAppConfig(app.runtime, { automations: false });
    onTestFinished(() => setAppConfig(app.runtime, { automations: true }));

    await api('markReviewed', file);
    expect(await runsOfFile(app.runtime, file)).toEqual([]);
    for (const call of [
      () => api('listAutomations', {}),
      () => scene.create([TAG]),
      () => api('runAutomation', { id: file.id, automationId }),
      () => api('askQuestion', { id: file.id, question: 'Why?' }),
      () => scene.seed({ automationId }),
    ]) {
      await expectRefusal(call(), 'FORBIDDEN', /switched off/);
    }
  });
});

describe('deleting', () => {
  it('a folder pauses its automations, and fails a step that moves into it', async () => {
    const scene = await newScene();
    const [folder, file] = [await scene.folder('Inbox'), await scene.seed()];
    const steps = [{ type: 'move', folder_id: folder.id }];
    const automation = await scene.create(steps, { folder_id: folder.id, triggers: ['completed'] });
    const { job } = await api('deleteFolder', { id: scene.workspaceId, folderId: folder.id });
    await jobEnd(user, job);

    expect(await api('getAutomation', automation)).toMatchObject({
      enabled: false,
      folder_id: null,
    });
    const run = await ended(
      await api('runAutomation', { id: file.id, automationId: automation.id }),
    );
    expect(run.steps[0].errors).toMatchObject([
      { message: expect.stringMatching(/folder is no longer/) },
    ]);
  });

  it('a file removes its runs and their files, and a workspace its automations', async () => {
    const scene = await newScene();
    const { file, automation, run } = await scene.runByHand([SRT]);
    await ended(run);
    await ended(await api('previewSteps', { id: file.id, steps: numbered([SRT]) }));
    await api('deleteTranscription', { transcriptionId: file.id });
    expect([await runsOfFile(app.runtime, file), await keysWith(app, file.id)]).toEqual([[], []]);

    await jobEnd(user, (await api('deleteWorkspace', scene)).job);
    const left = await automationsOfUser(app.runtime, user.id);
    expect(left.map(({ id }) => id)).not.toContain(automation.id);
  });
});

describe('the language model', () => {
  async function replyTo(request: Request<'askQuestion'>) {
    const { questionId } = await api('askQuestion', request);
    return eventually(async () => {
      const reply = await api('getReply', { id: request.id, questionId });
      return reply.status !== 'working' && reply;
    });
  }

  it('reads a long transcript in parts, and repeats none after a failure', async () => {
    const text = Array.from({ length: 600 }, (_, index) => `Point ${index}.`).join(' ');
    model.calls.length = 0;
    model.reply = ({ turns }) =>
      model.calls.length === 3
        ? { status: 503, message: 'Loading' }
        : /\[[\d:]+\] Point \d+/.exec(turns[0])[0];
    const steps = [{ type: 'ask', task: 'chapters', prompt: '' }];
    const { run } = await (await newScene()).runByHand(steps, { text });

    const [{ output, errors, message }] = (await ended(run)).steps;
    const answered = model.calls.toSpliced(2, 1);
    expect(answered.flatMap(({ turns }) => turns[0].match(/Point \d+\./g)).join(' ')).toBe(text);
    expect(errors).toMatchObject([{ message: 'The language model is busy or down (503).' }]);
    expect(message).toContain(`in ${answered.length} parts`);
    expect(output.chapters[0]).toEqual({ startMs: 0, title: 'Point 0' });
    for (const { startMs, title } of output.chapters) expect(title).toBe(`Point ${startMs / 1000}`);
  });

  it('asks again without reasoning if a model only thinks, and says so if that is no help', async () => {
    const { id } = await (await newScene()).seed();
    const onlyThought = { text: '<think>Let me', isCut: true };
    model.reply = ({ body }) => {
      if (body.chat_template_kwargs) return { status: 400, message: 'No chat_template_kwargs' };
      return body.reasoning_effort === 'none' ? 'At nine.' : onlyThought;
    };
    expect(await replyTo({ id, question: 'When?' })).toMatchObject({ text: 'At nine.' });

    model.reply = () => onlyThought;
    expect(JSON.stringify(await replyTo({ id, question: 'Why?' }))).toContain('on thinking');
  });

  it("chats, without a model's thoughts, and keeps the service's own errors from the user", async () => {
    const { id } = await (await newScene()).seed();
    model.reply = () => '<think>Let me see.</think>\nAt nine [0:02].';
    const earlier = [{ question: 'What leaves?', answer: 'The ferry.' }];
    expect(await replyTo({ id, question: 'When?', earlier })).toEqual({
      status: 'answered',
      text: 'At nine [0:02].',
      notices: [],
    });
    expect(model.calls.at(-1)).toMatchObject({
      path: '/v1/chat/completions',
      authorization: 'Bearer the-key',
      body: { model: 'stand-in', max_tokens: 512 },
      turns: [expect.stringMatching(/ferry leaves.*What leaves\?$/s), 'The ferry.', 'When?'],
    });

    model.reply = () => ({ status: 401, message: 'The key the-key is wrong' });
    const { error } = await replyTo({ id, question: 'When?' });
    expect(error).toMatch(/refused this site's credentials/);
    expect(error).not.toContain('the-key');
  });

  const completeWith = (settings: Record<string, string>) =>
    complete(new Runtime({ ...app.environment(), ...settings }), user.id, [
      { role: 'user', text: 'When?' },
    ]);

  it('can be on Bedrock', async () => {
    const onBedrock = {
      LANGUAGE_MODEL: 'us.amazon.nova-lite-v1:0',
      LANGUAGE_MODEL_URL: '',
      AWS_ENDPOINT_URL_BEDROCK_RUNTIME: model.bedrockOrigin,
    };
    model.reply = () => ({ text: 'At ni', isCut: true });
    expect(await completeWith(onBedrock)).toEqual({ text: 'At ni', isCut: true });
    expect(model.calls.at(-1)).toMatchObject({
      path: '/model/us.amazon.nova-lite-v1%3A0/converse',
      authorization: expect.stringContaining('/bedrock/aws4_request'),
      body: {
        messages: [{ role: 'user', content: [{ text: 'When?' }] }],
        inferenceConfig: { maxTokens: 512 },
      },
    });

    model.reply = () => ({ status: 429, message: 'Too many requests' });
    await expectRefusal(completeWith(onBedrock), 'BUSY');
    model.reply = () => ({ status: 403, message: 'Access denied' });
    await expect(completeWith(onBedrock)).rejects.toThrow(/credentials/);
  });

  it('is found however its address was copied, and takes either name for the limit', async () => {
    model.reply = ({ body }) =>
      body.max_tokens ? { status: 400, message: 'Use max_completion_tokens instead.' } : 'At nine.';
    for (const path of ['', '/v1/', '/v1/chat/completions']) {
      const { text } = await completeWith({ LANGUAGE_MODEL_URL: model.openAiOrigin + path });
      expect([text, model.calls.at(-1).path]).toEqual(['At nine.', '/v1/chat/completions']);
    }
  });

  it('says how to set one up where there is none', () =>
    expectRefusal(completeWith({ LANGUAGE_MODEL: '' }), 'WRONG_STATE', /under Admin, Settings/));
});
