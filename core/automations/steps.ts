// What an automation can do. The editor and the API check steps against these same schemas.
import { z } from 'zod';
import { TranslationLanguage } from '../api/endpoints/transcripts.ts';
import { Aspect, Framing } from '../clips/clip.ts';
import { ExportFormat } from '../formats/catalogue.ts';
import { Look } from '../looks/look.ts';
import { Id } from '../records/common.ts';
import { RenderKind } from '../records/render.ts';
import { Tags } from '../records/tags.ts';
import { FewWords } from '../transcript/model.ts';

export const MAX_STEPS = 12;
export const MAX_GLOSSARY_ENTRIES = 500;
export const MAX_PROMPT_LENGTH = 4000;
/** A run is one stored item, which holds a copy of the steps and every answer. */
const MAX_MODEL_STEPS = 5;
const MAX_STEPS_BYTES = 64_000;

const Phrase = z
  .string()
  .normalize('NFC')
  .overwrite((text) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim())
  .max(100, 'A word or phrase has at most 100 characters');

/** Its id stays with a step through every edit, and ties it to its results and its chat. */
const Identified = z.object({ id: Id.max(40) });

const GlossaryStep = Identified.extend({
  type: z.literal('glossary'),
  entries: z
    .array(
      z.object({
        find: Phrase.min(1, 'Say what each replacement looks for'),
        replace: Phrase.min(
          1,
          'Give each row its replacement. To remove a word, list it as a filler.',
        ),
      }),
    )
    .min(1, 'Add at least one replacement')
    .max(MAX_GLOSSARY_ENTRIES, `A glossary has at most ${MAX_GLOSSARY_ENTRIES} replacements`),
});

const FillersStep = Identified.extend({
  type: z.literal('fillers'),
  also: z
    .array(Phrase)
    .overwrite((phrases) => phrases.filter((phrase) => phrase !== ''))
    .max(50, 'Add at most 50 words or phrases')
    .describe("Removed along with the language's own sounds of hesitation."),
});

export const PresetChoice = z.enum(['default', 'broadcast', 'vertical']);

const ReflowStep = Identified.extend({
  type: z.literal('reflow'),
  preset: PresetChoice,
  own_track: z
    .boolean()
    .describe('Leaves the main track alone, and uses one named for the preset.'),
});

const TranslateStep = Identified.extend({
  type: z.literal('translate'),
  language: z.string().min(1, 'Choose a language, or remove this step').pipe(TranslationLanguage),
});

const TagStep = Identified.extend({
  type: z.literal('tag'),
  tags: Tags.min(1, 'Give at least one tag'),
});

const MoveStep = Identified.extend({
  type: z.literal('move'),
  folder_id: Id.nullable().describe('Null takes the file out of its folder.'),
});

export const VideoChoice = z.object({
  kind: RenderKind,
  aspect: Aspect.default('original'),
  fit: Framing.shape.fit,
  look: Look.optional().describe("By default, the main track's."),
  few_words: FewWords.optional(),
  drops_pauses: z.boolean().default(false),
});
export type VideoChoice = z.infer<typeof VideoChoice>;

const ExportStep = Identified.extend({
  type: z.literal('export'),
  formats: z
    .array(ExportFormat)
    .min(1, 'Choose at least one format')
    .overwrite((formats) => [...new Set(formats)]),
  // Not a type of step of its own, which released clients would fail to parse.
  video: VideoChoice.optional().describe('Renders the whole recording too, and waits for it.'),
});

export const Task = z.enum(['summary', 'chapters', 'action_items', 'custom']);
export type Task = z.infer<typeof Task>;

export const Instruction = z.object({
  task: Task,
  prompt: z
    .string()
    .trim()
    .max(MAX_PROMPT_LENGTH, `A prompt has at most ${MAX_PROMPT_LENGTH} characters`)
    .describe('The whole instruction of a custom task, or what is added to that of another.'),
});
export type Instruction = z.infer<typeof Instruction>;

const AskStep = Identified.extend({ type: z.literal('ask'), ...Instruction.shape }).refine(
  ({ task, prompt }) => task !== 'custom' || prompt !== '',
  'Write a prompt',
);

const SendStep = Identified.extend({
  type: z.literal('send'),
  webhook_id: z.string().min(1, 'Choose where to send it').pipe(Id),
});

export const Step = z.discriminatedUnion('type', [
  GlossaryStep,
  FillersStep,
  ReflowStep,
  TranslateStep,
  TagStep,
  MoveStep,
  ExportStep,
  AskStep,
  SendStep,
]);
export type Step = z.infer<typeof Step>;

export const StepType = z.enum(Step.options.map(({ shape }) => shape.type.value));
export type StepType = Step['type'];
export type StepOf<Type extends StepType> = Extract<Step, { type: Type }>;

export function isRenderStep(step: Step): boolean {
  return step.type === 'export' && step.video !== undefined;
}

export const Steps = z
  .array(Step)
  .min(1, 'Add at least one step')
  .max(MAX_STEPS, `An automation has at most ${MAX_STEPS} steps`)
  .refine(
    (steps) => new Set(steps.map(({ id }) => id)).size === steps.length,
    'Each step needs an id of its own',
  )
  .refine(
    (steps) => steps.filter(({ type }) => type === 'ask').length <= MAX_MODEL_STEPS,
    `At most ${MAX_MODEL_STEPS} steps can ask the language model`,
  )
  .refine(
    (steps) => new TextEncoder().encode(JSON.stringify(steps)).length <= MAX_STEPS_BYTES,
    'These steps hold too much text. Move some of the glossary to a second automation.',
  );
