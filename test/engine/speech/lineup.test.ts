import { describe, expect, it } from 'vitest';
import { Refusal } from '#engine/refusal.ts';
import { ChunkResult } from '#engine/speech/chunk-result.ts';
import { finishRecognition } from '#engine/speech/finish.ts';
import { chooseLineup } from '#engine/speech/choose-lineup.ts';
import { ModelUnavailable } from '#engine/speech/models/ensure-model.ts';

async function choose(setting: string, needs = {}, missing: string[] = []) {
  const fetched: string[] = [];
  const wanted = { translate: false, speakers: false, ...needs };
  const lineup = await chooseLineup(setting, wanted, ({ name }) => {
    if (!missing.includes(name)) return Promise.resolve(fetched.push(name));
    return Promise.reject(new ModelUnavailable(`No ${name} today.`, 'Try later.'));
  });
  return { lineup, fetched };
}

describe('auto', () => {
  it.each([
    [{}, ['base', 'parakeet']],
    [{ language: 'pt-BR' }, ['base', 'parakeet']],
    [{ language: 'ja' }, ['base']],
    [{ language: 'ja', speakers: true }, ['base', 'parakeet']],
    [{ translate: true }, ['small']],
    [{ translate: true, speakers: true }, ['small', 'parakeet']],
  ])('fetches for %j no more than %j before it has listened', async (needs, models) => {
    expect((await choose('auto', needs)).fetched).toEqual(models);
  });

  it.each(['base', 'parakeet'])('has small stand in without %s, and says so', async (name) => {
    const { lineup, fetched } = await choose('auto', {}, [name]);
    expect(lineup).toEqual({
      lead: 'whisper',
      whisper: 'small',
      notices: [{ code: 'model-stand-in', message: expect.stringContaining(`No ${name} today.`) }],
    });
    expect(fetched).toContain('small');
  });

  it('fails when the stand-in is missing too', async () => {
    await expect(choose('auto', {}, ['parakeet', 'small'])).rejects.toThrow('No small today.');
  });
});

describe('a model that is named', () => {
  it.each(['tiny', 'large-v3-turbo', 'openai/whisper-small'])('works alone: %s', async (name) => {
    expect(await choose(name, { speakers: true })).toEqual({
      lineup: { lead: 'whisper', whisper: name, notices: [] },
      fetched: [name],
    });
  });

  it('gets no Whisper to write for it, if it is Parakeet', async () => {
    expect((await choose('parakeet')).lineup).not.toHaveProperty('whisper');
  });

  it('is never replaced', async () => {
    await expect(choose('parakeet', {}, ['parakeet'])).rejects.toThrow(ModelUnavailable);
  });

  it.each([{ translate: true }, { language: 'ja' }])('refuses %j as Parakeet', async (needs) => {
    await expect(choose('parakeet', needs)).rejects.toThrow(Refusal);
  });
});

describe('finishing', () => {
  const chunk = (index: number, more = {}) =>
    ChunkResult.parse({ index, words: [], languages: {}, speech: [], voices: [], ...more });

  it('names each model and gives each notice once', () => {
    const notices = [{ code: 'model-stand-in', message: 'Small did it.' }];
    const results = [
      chunk(1, { models: ['b', 'a'], notices }),
      chunk(0, { models: ['a'], notices }),
    ];
    expect(finishRecognition(results, { from: 'nowhere' }).recognition).toMatchObject({
      models: ['a', 'b'],
      notices,
    });
  });

  it("takes the voices of a released version's chunk for Whisper's", () => {
    const { voices } = finishRecognition([chunk(0)], { from: 'voices', count: 'auto' });
    expect(voices.space).toBe('whisper');
  });
});
