// OpenAI's own client, with only its address and its key changed.
import { createReadStream, readFileSync } from 'node:fs';
import OpenAI, { toFile } from 'openai';
import { describe, expect, it } from 'vitest';
import { importTranscript } from '#core/formats/import.ts';
import { DEFAULT_LIMITS } from '#core/plans/limits.ts';
import { joinWords } from '#core/transcript/text.ts';
import { setLimits } from '#lambdas/store/limits.ts';
import { collect } from '#lambdas/store/table.ts';
import { recordsOfUser } from '#lambdas/store/transcriptions.ts';
import type { App } from '#test/support/app.ts';
import { fixture } from '#test/support/fixture.ts';
import { joined, silence } from '#test/support/media-sounds.ts';
import { makeWav, speech } from '#test/support/media.ts';
import { testModel } from '#test/support/model.ts';
import { keysWith, sweepAfter } from '#test/support/storage.ts';
import { eventually, type SignUpOptions } from '#test/support/user.ts';
import { blockLane, useApp } from './support/harness.ts';
import { withPadding } from './support/web-server.ts';

const hasModel = Boolean(await testModel());
const [app, likeAws] = await Promise.all([
  useApp(),
  useApp({
    env: {
      CUEWRIGHT_AUDIO_API_MAX_BYTES: '4500000',
      CUEWRIGHT_AUDIO_API_MAX_SECONDS: '600',
      CUEWRIGHT_AUDIO_API_REDIRECT_SECONDS: '1',
      CUEWRIGHT_AUDIO_API_CALLS: '2',
    },
  }),
]);

const MP3 = readFileSync(fixture('speech.mp3'));
const SAID = /^The morning train.*ticket.*dinner together/is;
const model = 'whisper-1';
const spoken = () => ({ model, file: createReadStream(fixture('speech.mp3')) });
const fileOf = async (bytes: Uint8Array) => ({ model, file: await toFile(bytes, 'talk.mp3') });

async function newClient(site: App = app, options: SignUpOptions = { plan: 'pro' }) {
  const user = await site.signUp(options);
  const { secret: apiKey } = await user.api('createApiKey', { name: 'OpenAI' });
  const openai = new OpenAI({ baseURL: `${site.origin}/v1`, apiKey });
  return {
    user,
    openai,
    transcribe: (...what) => openai.audio.transcriptions.create(...what),
    charged: async () => (await user.api('getUsage', {})).count,
    records: () => collect(recordsOfUser(site.runtime, user.id)),
  };
}

describe.skipIf(!hasModel)('a transcription', () => {
  it('is JSON by default, is charged once, and leaves nothing behind', async () => {
    const { user, transcribe, records } = await newClient();
    expect(
      await transcribe({ ...spoken(), include: ['logprobs'], temperature: 0.2 }),
    ).toMatchObject({
      text: expect.stringMatching(SAID),
      languages: [{ code: 'en' }],
      usage: { type: 'duration', seconds: expect.closeTo(9, -0.5) },
      logprobs: expect.arrayContaining([expect.objectContaining({ token: ' train' })]),
    });
    expect((await user.api('listTranscriptions', {})).transcriptions).toEqual([]);
    expect((await user.api('searchSpeech', { query: 'train' })).results).toEqual([]);
    await expect
      .poll(() => user.api('getUsage', {}))
      .toMatchObject({ count: 1, storage_used_bytes: 0 });

    const [{ id }] = await records();
    await sweepAfter(app, 11);
    expect(await keysWith(app, id)).toEqual([]);
  });

  it.each(['text', 'srt', 'vtt'])('comes as %s', async (response_format) => {
    const answer = await (await newClient()).transcribe({ ...spoken(), response_format });
    expect(answer).toMatch(
      { text: /^The.*\n$/, srt: /^1\n00:00:00,/, vtt: /^WEBVTT\n/ }[response_format],
    );
    const words =
      response_format === 'text' ? answer : joinWords(importTranscript(Buffer.from(answer)).words);
    expect(words).toMatch(SAID);
  });

  it('has segments and words with their times, and spells a name as its prompt does', async () => {
    const { duration, language, text, segments, words } = await (
      await newClient()
    ).transcribe({
      ...spoken(),
      response_format: 'verbose_json',
      timestamp_granularities: ['word', 'segment'],
      language: 'en',
      prompt: 'A notice that is read on the Mourning Train.',
    });
    expect([language, Math.round(duration)]).toEqual(['english', 9]);
    expect(text).toMatch(/Mou?rning Train/);
    expect(segments.map((segment) => segment.text).join('')).toBe(` ${text}`);
    expect(segments.map(({ id }) => id)).toEqual([0, 1, 2]);
    expect(words.at(-1)).toEqual({ word: 'city', start: expect.any(Number), end: segments[2].end });
    expect(words.map(({ start }) => start)).toEqual(
      words.map(({ start }) => start).sort((a, b) => a - b),
    );
  });

  it('names speakers by letters, whole and as a stream', async () => {
    const { transcribe } = await newClient();
    const request = () => ({
      model: 'gpt-4o-transcribe-diarize',
      file: createReadStream(fixture('conversation.mp3')),
      response_format: 'diarized_json',
      chunking_strategy: { type: 'server_vad' },
    });
    const { segments, text } = await transcribe(request());
    expect(segments[0]).toMatchObject({
      type: 'transcript.text.segment',
      id: 'seg_0',
      speaker: 'A',
    });
    expect(segments.map(({ speaker }) => speaker)).toContain('B');

    // As a retry, it costs this test no second transcription.
    const headers = { 'x-stainless-retry-count': '1' };
    const events = await collect(await transcribe({ ...request(), stream: true }, { headers }));
    expect(events).toEqual([
      ...segments,
      expect.objectContaining({ type: 'transcript.text.done', text }),
    ]);
  });

  it('streams the first minutes while the rest is being heard', async () => {
    const { transcribe, records } = await newClient();
    const file = createReadStream(
      makeWav(joined(speech, silence(280_000), speech, silence(280_000), speech)),
    );
    const events = [];
    let statusAtFirst: string;
    for await (const event of await transcribe({ model, file, stream: true })) {
      statusAtFirst ??= (await records())[0].status;
      events.push(event);
    }
    const { type, text } = events.pop();
    expect([statusAtFirst, type]).toEqual(['processing', 'transcript.text.done']);
    expect(text.match(/morning train/gi)).toHaveLength(3);
    expect(events.map(({ delta }) => delta).join('')).toBe(text);
  });

  it('is translated, and kept in the library if that is asked', async () => {
    const { user, openai } = await newClient();
    const { data, response } = await openai.audio.translations
      .create({ ...spoken(), response_format: 'verbose_json', store: true })
      .withResponse();
    expect(data).toMatchObject({
      task: 'translate',
      language: 'english',
      text: expect.stringMatching(/train/),
    });
    expect((await user.api('listTranscriptions', {})).transcriptions).toMatchObject([
      {
        id: response.headers.get('x-cuewright-transcription-id'),
        original_filename: 'speech',
        mode: 'translation',
        has_original: true,
      },
    ]);
  });

  it('takes 25 MiB, and names the upload API beyond its limit', async () => {
    const { transcribe } = await newClient();
    const { text } = await transcribe(await fileOf(withPadding(MP3, 25 * 2 ** 20)));
    expect(text).toMatch(SAID);
    await expect(transcribe(await fileOf(withPadding(MP3, 33_000_000)))).rejects.toMatchObject({
      status: 413,
      message: expect.stringMatching(/up to 32 MB.*upload API/),
    });
  });

  it('is charged once for a client that times out and tries again, and twice if it is asked for twice', async () => {
    const { openai, transcribe, charged, records } = await newClient();
    let tries = 0;
    const impatient = openai.withOptions({
      async fetch(url, init) {
        if (!String(url).startsWith('http')) return fetch(url, init);
        if (++tries === 1) {
          const timeout = new AbortController();
          void eventually(async () => (await records())[0]?.has_original).then(() =>
            timeout.abort(),
          );
          return fetch(url, { ...init, signal: timeout.signal });
        }
        const response = await fetch(url, init);
        if (tries === 2) throw new TypeError('The answer was lost');
        return response;
      },
    });
    expect((await impatient.audio.transcriptions.create(await fileOf(MP3))).text).toMatch(SAID);
    expect([tries, await charged(), (await records()).length]).toEqual([3, 1, 1]);

    await transcribe(await fileOf(MP3));
    expect(await charged()).toBe(2);
  });

  it("outlasts CloudFront's patience by redirects", async () => {
    const { transcribe, charged } = await newClient(likeAws);
    await blockLane(likeAws, 'speech');
    const answer = transcribe({
      ...spoken(),
      response_format: 'verbose_json',
      timestamp_granularities: ['word'],
    }).withResponse();
    await new Promise((resolve) => setTimeout(resolve, 2500));
    await sweepAfter(likeAws, 1);

    const { data, response } = await answer;
    expect(response.redirected).toBe(true);
    expect([data.words[1].word, data.segments, await charged()]).toEqual(['morning', undefined, 1]);
  });
});

describe('a request', () => {
  it('lists models by the names that programs look for', async () => {
    const { openai } = await newClient();
    const { data } = await openai.models.list();
    expect(data.map(({ id }) => id)).toEqual(
      expect.arrayContaining(['whisper-1', 'gpt-transcribe']),
    );
    expect(await openai.models.retrieve('whisper-1')).toMatchObject({ object: 'model' });
    await expect(openai.models.retrieve('other')).rejects.toBeInstanceOf(OpenAI.NotFoundError);
    await expect(openai.embeddings.create({ model, input: '' })).rejects.toBeInstanceOf(
      OpenAI.NotFoundError,
    );
  });

  it('with a wrong key is refused in their form', async () => {
    const openai = new OpenAI({ baseURL: `${app.origin}/v1`, apiKey: 'sk-wrong' });
    const refusal = await openai.audio.transcriptions.create(spoken()).catch((error) => error);
    expect(refusal).toBeInstanceOf(OpenAI.AuthenticationError);
    expect(refusal.error).toEqual({
      message: expect.stringContaining('API key'),
      type: 'invalid_request_error',
      param: null,
      code: 'invalid_api_key',
    });
  });

  it.each([
    [{ response_format: 'docx' }, 'response_format'],
    [{ language: 'klingon' }, 'language'],
    [{ prompt: 'x'.repeat(10_001) }, 'prompt'],
    [{ known_speaker_references: ['data:audio/wav;base64,AAAA'] }, 'known_speaker_references'],
    [{ file: new File([], 'empty.wav') }, 'file'],
    [{ file: new File(['Not a recording.'], 'notes.mp3') }, 'file'],
    [{ file: new File(['Not a recording.'], 'notes.mp3'), stream: true }, 'file'],
  ])('with a bad field (%#) names it, and costs nothing', async (fields, param) => {
    const { transcribe, charged, user } = await newClient();
    await expect(transcribe({ ...spoken(), ...fields })).rejects.toMatchObject({
      status: 400,
      param,
    });
    await expect.poll(charged).toBe(0);
    expect((await user.api('listTranscriptions', {})).transcriptions).toEqual([]);
  });

  it.each([
    ['application/json', '{}'],
    ['multipart/form-data', 'no boundary'],
    [
      'multipart/form-data; boundary=b',
      '--b\r\ncontent-disposition: form-data; name=file\r\n\r\ncut off',
    ],
  ])('that is no form (%s) is refused', async (type, body) => {
    const { openai } = await newClient();
    const headers = { authorization: `Bearer ${openai.apiKey}`, 'content-type': type };
    const response = await fetch(`${app.origin}/v1/audio/transcriptions`, {
      method: 'POST',
      headers,
      body,
    });
    expect([response.status, (await response.json()).error.type]).toEqual([
      400,
      'invalid_request_error',
    ]);
  });

  it('with a spent quota is refused, and not tried again', async () => {
    await setLimits(app.runtime, { ...DEFAULT_LIMITS.free, daily_transcription_limit: 1 });
    const { user, transcribe } = await newClient(app, { plan: 'free' });
    await user.start();
    const refusal = await transcribe(spoken()).catch((error) => error);
    expect(refusal).toBeInstanceOf(OpenAI.RateLimitError);
    expect([refusal.code, refusal.headers.get('x-should-retry')]).toEqual([
      'insufficient_quota',
      'false',
    ]);
  });

  it('whose client hangs up is cancelled and refunded, and holds its slot until then', async () => {
    const { transcribe, charged, records } = await newClient(likeAws);
    await blockLane(likeAws, 'speech');
    const client = new AbortController();
    const waiting = transcribe({ ...spoken(), stream: true }, { signal: client.signal }).catch(
      (error) => error,
    );
    await eventually(async () => (await records())[0]?.status === 'pending');
    await expect(transcribe(spoken(), { maxRetries: 0 })).rejects.toMatchObject({
      code: 'rate_limit_exceeded',
      message: expect.stringContaining('upload API'),
    });

    client.abort();
    expect(await waiting).toBeInstanceOf(OpenAI.APIUserAbortError);
    await expect.poll(charged).toBe(0);
    const [{ id, status }] = await records();
    expect(status).toBe('deleting');
    await expect.poll(() => keysWith(likeAws, id)).toEqual([]);
  });

  it('whose client follows no redirect is cancelled by the sweep', async () => {
    const { user, transcribe, charged, records } = await newClient(likeAws);
    await blockLane(likeAws, 'speech', await user.start());
    await expect(
      transcribe(spoken(), { fetchOptions: { redirect: 'manual' } }),
    ).rejects.toMatchObject({ status: 303 });
    expect(await charged()).toBe(2);

    await sweepAfter(likeAws, 6);
    expect((await records()).at(-1).status).toBe('deleting');
  });
});
