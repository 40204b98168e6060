// Transcribe and Translate are mocked. The tables and the bucket are the local runtime's.
import {
  ConflictException,
  GetTranscriptionJobCommand,
  LimitExceededException,
  StartTranscriptionJobCommand,
  TranscribeClient,
} from '@aws-sdk/client-transcribe';
import { TranslateClient, TranslateTextCommand } from '@aws-sdk/client-translate';
import { mockClient } from 'aws-sdk-client-mock';
import { afterAll, beforeEach, describe, expect, it } from 'vitest';
import type { NewTranscription } from '#core/api/endpoints/functions.ts';
import { joinWords } from '#core/transcript/text.ts';
import { handler as assembleHandler } from '#lambdas/pipeline/assemble.ts';
import { handler as pollHandler } from '#lambdas/pipeline/poll-amazon-jobs.ts';
import { handler as startHandler } from '#lambdas/pipeline/start-amazon-jobs.ts';
import { writeDocument } from '#lambdas/store/documents.ts';
import { workKey } from '#lambdas/store/object-keys.ts';
import { writeObject } from '#lambdas/store/objects.ts';
import { changeRecord } from '#lambdas/store/transcriptions.ts';
import { fixture } from '#test/support/fixture.ts';
import { prepare } from '#test/support/media.ts';
import { useApp } from './support/harness.ts';
import { outputSaying } from './support/loopback-transcribe.ts';

const HOUR_MS = 3600_000;

const app = await useApp();
const user = await app.signUp({ plan: 'pro' });
const { sound: _sound, peaks: _peaks, ...media } = await prepare(fixture('speech.mp3'));

const start = startHandler.withEnvironment(app.environment());
const poll = pollHandler.withEnvironment(app.environment());
const assemble = assembleHandler.withEnvironment(app.environment());

const transcribe = mockClient(TranscribeClient);
const translate = mockClient(TranslateClient);
const startedJobs = () =>
  transcribe.commandCalls(StartTranscriptionJobCommand).map(({ args }) => args[0].input);
const answerPollsWith = (TranscriptionJob: object) =>
  transcribe.on(GetTranscriptionJobCommand).resolves({ TranscriptionJob });
const asError = { message: 'No', $metadata: {} };

beforeEach(() => {
  transcribe.reset().on(StartTranscriptionJobCommand).resolves({});
  translate.reset();
});

afterAll(() => {
  transcribe.restore();
  translate.restore();
});

/** An attempt as Prepare leaves it. */
async function prepared(choices: Partial<NewTranscription> = {}, durationMs = 60_000) {
  const attempt = { user_id: user.id, id: (await user.start(choices)).id, attempt: 1 };
  await changeRecord(app.runtime, attempt, (record) => ({ ...record, status: 'validated' }));
  const plan = { engine: 'amazon', media: { ...media, durationMs }, vocabulary: [], chunks: [] };
  await writeDocument(app.runtime, workKey(attempt, 'plan.json'), plan);
  return attempt;
}

describe('starting', () => {
  it('splits ten hours into two jobs with names of their own', async () => {
    await start(await prepared({ language: 'de' }, 10 * HOUR_MS));
    expect(startedJobs()).toMatchObject([
      { LanguageCode: 'de-DE', OutputKey: expect.stringMatching(/part-0\.json$/) },
      { LanguageCode: 'de-DE', OutputKey: expect.stringMatching(/part-1\.json$/) },
    ]);
    expect(new Set(startedJobs().map((job) => job.TranscriptionJobName)).size).toBe(2);
  });

  it.each([
    [{ diarize: true }, 30],
    [{ diarize: true, speaker_count: 3 }, 3],
    [{ diarize: true, speaker_count: 1 }, undefined],
    [{}, undefined],
  ])('asks for speakers as %j says', async (choices, most) => {
    await start(await prepared(choices));
    expect(startedJobs()[0]?.Settings?.MaxSpeakerLabels).toBe(most);
  });

  it('takes a name that is in use for a job that has been started', async () => {
    transcribe.on(StartTranscriptionJobCommand).rejects(new ConflictException(asError));
    expect((await start(await prepared())).jobs).toHaveLength(1);
  });

  it('throws the error that the state machine retries when it is throttled', async () => {
    transcribe.on(StartTranscriptionJobCommand).rejects(new LimitExceededException(asError));
    await expect(start(await prepared())).rejects.toMatchObject({ name: 'ServiceBusy' });
  });

  it('starts nothing for an attempt that was cancelled', async () => {
    const attempt = await prepared();
    await user.api('cancelTranscription', attempt);
    await expect(start(attempt)).rejects.toMatchObject({ name: 'Superseded' });
    expect(startedJobs()).toEqual([]);
  });
});

describe('polling', () => {
  it('waits longer each time for a job that is queued, but not for ever', async () => {
    const attempt = await prepared();
    const first = await start(attempt);
    answerPollsWith({ TranscriptionJobStatus: 'QUEUED' });
    const second = await poll({ ...attempt, amazon: first });

    expect(second.isDone).toBe(false);
    expect(second.waitSeconds).toBeGreaterThan(first.waitSeconds);
    const tired = { ...attempt, amazon: { ...second, polls: 1000 } };
    await expect(poll(tired)).rejects.toThrow(/took too long/);
  });

  it('starts a job again twice after an internal failure, and then gives up', async () => {
    const attempt = await prepared();
    let amazon = await start(attempt);
    answerPollsWith({ TranscriptionJobStatus: 'FAILED', FailureReason: 'Internal Failure.' });
    amazon = await poll({ ...attempt, amazon });
    amazon = await poll({ ...attempt, amazon });

    await expect(poll({ ...attempt, amazon })).rejects.toMatchObject({ name: 'Refusal' });
    expect(new Set(startedJobs().map((job) => job.TranscriptionJobName)).size).toBe(3);
  });
});

it('translates into English from the language that Transcribe heard', async () => {
  const attempt = await prepared({ mode: 'translation' });
  const output = Buffer.from(JSON.stringify(outputSaying('Guten Morgen', 'de-DE')));
  await writeObject(app.runtime, workKey(attempt, 'part-0.json'), output, { ContentType: 'x/x' });
  translate
    .on(TranslateTextCommand, { SourceLanguageCode: 'de', TargetLanguageCode: 'en' })
    .resolves({ TranslatedText: 'Good morning' });

  await assemble({ ...attempt, amazon: await start(attempt) });
  const { language, words } = await user.transcriptOf(attempt);
  expect([language, joinWords(words)]).toEqual(['en', 'Good morning']);
});
