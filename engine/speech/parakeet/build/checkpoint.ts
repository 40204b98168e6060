import { z } from 'zod';
import { settingsReader } from '../../models/settings-files.ts';
import type { Manifest } from '../manifest.ts';

/** The literals are what the graphs assume. */
const Config = z.object({
  model_type: z.literal('parakeet_tdt'),
  blank_token_id: z.number(),
  decoder_hidden_size: z.number(),
  num_decoder_layers: z.number(),
  durations: z.array(z.number()),
  encoder_config: z.object({
    hidden_size: z.number(),
    num_attention_heads: z.number(),
    num_hidden_layers: z.number().min(2),
    num_mel_bins: z.number(),
    subsampling_factor: z.literal(8),
    scale_input: z.literal(false),
  }),
});

const Tokens = z.object({ model: z.object({ vocab: z.record(z.string(), z.number()) }) });

/** Such as `<unk>` and `<|nospeech|>`. */
const CONTROL_TOKEN = /^<.+>$/;
const SPACE_MARK = '▁';

/** A Parakeet TDT checkpoint's settings, in the layout that Hugging Face's Transformers saves. */
export interface Checkpoint extends Manifest {
  melBands: number;
  layers: number;
  heads: number;
}

function tokenTexts(vocab: Record<string, number>, count: number): string[] {
  const pieces = new Array<string>(count).fill('');
  for (const [text, id] of Object.entries(vocab)) {
    if (id < count && !CONTROL_TOKEN.test(text)) pieces[id] = text.replaceAll(SPACE_MARK, ' ');
  }
  return pieces;
}

export async function readCheckpoint(folder: string): Promise<Checkpoint> {
  const readSettings = settingsReader(folder, 'Parakeet TDT');
  const config = await readSettings('config.json', Config);
  const { model } = await readSettings('tokenizer.json', Tokens);
  const encoder = config.encoder_config;
  return {
    width: encoder.hidden_size,
    melBands: encoder.num_mel_bins,
    layers: encoder.num_hidden_layers,
    heads: encoder.num_attention_heads,
    decoderWidth: config.decoder_hidden_size,
    decoderLayers: config.num_decoder_layers,
    durations: config.durations,
    pieces: tokenTexts(model.vocab, config.blank_token_id),
  };
}
