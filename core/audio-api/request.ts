// The fields of a request, as the types of OpenAI's SDK have them.
import { z } from 'zod';
import { IN_PLAIN_WORDS } from '../api/plain-messages.ts';
import { languageCalled } from '../languages.ts';
import { Id } from '../records/common.ts';
import { Vocabulary } from '../records/workspace.ts';
import { InvalidField } from './errors.ts';

const MAX_PROMPT_LENGTH = 10_000;
const LISTS = ['timestamp_granularities', 'include', 'keywords', 'languages'];

const Language = z.string().transform((given, context) => {
  const code = given === 'auto' ? given : languageCalled(given);
  if (code === undefined) context.addIssue('Give a language code such as en, or leave it out.');
  return code ?? z.NEVER;
});

/** How the transcript is to be written. None of it changes what is heard. */
export const Presentation = z.object({
  response_format: z
    .enum(['json', 'text', 'srt', 'vtt', 'verbose_json', 'diarized_json'])
    .default('json'),
  timestamp_granularities: z.array(z.enum(['word', 'segment'])).default(['segment']),
  include: z.array(z.literal('logprobs')).default([]),
});
export type Presentation = z.infer<typeof Presentation>;

/** Any other field, such as `model` or `temperature`, is taken and has no effect. */
export const AudioRequest = Presentation.extend({
  language: Language.optional(),
  languages: z.array(Language).default([]),
  prompt: z.string().max(MAX_PROMPT_LENGTH).default(''),
  keywords: Vocabulary.default([]),
  stream: z.stringbool().default(false),
  known_speaker_references: z
    .never('Speakers are not matched to samples here. They are labelled A, B and so on.')
    .optional(),
  // The rest are our own.
  store: z.stringbool().default(false),
  workspace_id: Id.optional(),
  folder_id: Id.optional(),
});
export type AudioRequest = z.infer<typeof AudioRequest>;

/** A list comes as `name[]`, `name[0]` or `name`, once for each item. An empty field is unset. */
export function readFields<Fields>(schema: z.ZodType<Fields>, given: URLSearchParams): Fields {
  const fields = new Map<string, string | string[]>();
  for (const [key, value] of given) {
    const name = key.replace(/\[\d*\]$/, '');
    if (value === '' || value === 'null') continue;
    fields.set(name, LISTS.includes(name) ? [fields.get(name) ?? [], value].flat() : value);
  }
  const parsed = schema.safeParse(Object.fromEntries(fields), IN_PLAIN_WORDS);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new InvalidField(String(issue?.path[0]), issue?.message ?? 'Invalid request');
}

/** What `readFields` reads the same presentation from. */
export function queryOf(presentation: Presentation): URLSearchParams {
  const fields = Object.entries(Presentation.parse(presentation));
  return new URLSearchParams(
    fields.flatMap(([name, values]) => [values].flat().map((value) => [name, value])),
  );
}
