import { z } from 'zod';
import { settingsReader } from '../../models/settings-files.ts';
import type { SpecialTokens } from '../manifest.ts';

const Config = z.object({
  model_type: z.literal('whisper'),
  d_model: z.number(),
  num_mel_bins: z.number(),
  encoder_layers: z.number(),
  encoder_attention_heads: z.number(),
  decoder_layers: z.number(),
  decoder_attention_heads: z.number(),
  max_target_positions: z.number(),
  vocab_size: z.number(),
});

const GenerationConfig = z.object({
  decoder_start_token_id: z.number(),
  eos_token_id: z.number(),
  no_timestamps_token_id: z.number(),
  suppress_tokens: z.array(z.number()).nullish(),
  alignment_heads: z.array(z.tuple([z.number(), z.number()])).nullish(),
  lang_to_id: z.record(z.string(), z.number()).nullish(),
  task_to_id: z.object({ transcribe: z.number(), translate: z.number() }).nullish(),
});
type GenerationConfig = z.infer<typeof GenerationConfig>;

const Vocab = z.record(z.string(), z.number());

/** A Whisper checkpoint's settings, in the layout that Hugging Face's Transformers saves. */
export interface Checkpoint {
  width: number;
  melBands: number;
  encoderLayers: number;
  encoderHeads: number;
  decoderLayers: number;
  decoderHeads: number;
  maxTokens: number;
  tokenCount: number;
  tokens: SpecialTokens;
  /** Text tokens that are never speech, such as brackets and music notes. */
  suppressed: number[];
  /** The cross-attention heads that follow the audio word by word. */
  alignmentHeads: { layer: number; head: number }[];
  /** Each text token's bytes, one character a byte. */
  vocabulary: string[];
}

function specialTokens(generation: GenerationConfig): SpecialTokens {
  const { lang_to_id: languageIds, task_to_id: tasks } = generation;
  const noTimestamps = generation.no_timestamps_token_id;
  const languages = Object.fromEntries(
    Object.entries(languageIds ?? {}).map(([token, id]) => [token.replace(/[<|>]/g, ''), id]),
  );
  return {
    end: generation.eos_token_id,
    start: generation.decoder_start_token_id,
    // Every Whisper vocabulary has these three in a row, and the settings name only the last.
    previous: noTimestamps - 2,
    noSpeech: noTimestamps - 1,
    noTimestamps,
    multilingual: languageIds && tasks ? { languages, ...tasks } : undefined,
  };
}

/** vocab.json writes a printable byte as itself, and the others as U+0100 onwards, in order. */
function tokenBytes(vocab: Record<string, number>, count: number): string[] {
  const bytes = Array.from({ length: 256 }, (_, byte) => String.fromCharCode(byte));
  const unprintable = bytes.filter((byte) => !/[!-~¡-¬®-ÿ]/.test(byte));
  const restore = (standIn: string): string => unprintable[standIn.charCodeAt(0) - 0x100] ?? '';

  const tokens = new Array<string>(count).fill('');
  for (const [text, id] of Object.entries(vocab)) {
    if (id < count) tokens[id] = text.replace(/[\u0100-\u01ff]/g, restore);
  }
  return tokens;
}

/** Stands in where a checkpoint names no alignment heads: they are found late in the decoder. */
function lateHeads(layers: number, heads: number): [number, number][] {
  const layer = Math.floor(layers * 0.75);
  return Array.from({ length: heads }, (_, head) => [layer, head]);
}

export async function readCheckpoint(folder: string): Promise<Checkpoint> {
  const readSettings = settingsReader(folder, 'Whisper');
  const config = await readSettings('config.json', Config);
  const generation = await readSettings('generation_config.json', GenerationConfig);
  const vocab = await readSettings('vocab.json', Vocab);

  const { decoder_layers: decoderLayers, decoder_attention_heads: decoderHeads } = config;
  // A distilled model may keep the list of its teacher, which had more layers.
  const named = (generation.alignment_heads ?? []).filter(([layer]) => layer < decoderLayers);
  const heads = named.length > 0 ? named : lateHeads(decoderLayers, decoderHeads);
  return {
    width: config.d_model,
    melBands: config.num_mel_bins,
    encoderLayers: config.encoder_layers,
    encoderHeads: config.encoder_attention_heads,
    decoderLayers,
    decoderHeads,
    maxTokens: config.max_target_positions,
    tokenCount: config.vocab_size,
    tokens: specialTokens(generation),
    suppressed: generation.suppress_tokens ?? [],
    alignmentHeads: heads.map(([layer, head]) => ({ layer, head })),
    vocabulary: tokenBytes(vocab, generation.eos_token_id),
  };
}
