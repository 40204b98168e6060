import { expect, it } from 'vitest';
import { applyEdits } from '#core/edits/apply-edits.ts';
import { Edits } from '#core/edits/edit.ts';
import { exportTranscript } from '#core/formats/export.ts';
import { transcriptFromJson } from '#core/formats/read/from-json.ts';
import { createTranscript } from '#core/transcript/create-transcript.ts';
import { say } from './samples.ts';

const MODELS = ['nvidia/parakeet-tdt-0.6b-v3', 'openai/whisper-base'];

const madeBy = (models?: string[]) =>
  createTranscript(
    { language: 'en', words: say('Good morning.'), notices: [], models },
    { durationMs: 5000 },
  );
const asJson = async (models?: string[]) =>
  new TextDecoder().decode(await exportTranscript(madeBy(models), 'json'));

it('names its models in the JSON export, and reads them back', async () => {
  expect(transcriptFromJson(await asJson(MODELS)).models).toEqual(MODELS);
});

it('says nothing of models that are not known', async () => {
  expect(await asJson()).not.toContain('models');
});

it('keeps its models through any edit', () => {
  const edits = Edits.parse([{ type: 'details', language: 'de', models: [] }]);
  expect(applyEdits(madeBy(MODELS), edits)).toMatchObject({ language: 'de', models: MODELS });
});
