import type { Step } from './steps.ts';

export interface Template {
  name: string;
  description: string;
  steps: Step[];
}

const BY_KEY: Record<string, Template> = {
  captions: {
    name: 'Captions, ready to publish',
    description: 'Clean subtitles for wide and vertical video.',
    steps: [
      { id: 'fillers', type: 'fillers', also: [] },
      { id: 'wide', type: 'reflow', preset: 'default', own_track: false },
      { id: 'vertical', type: 'reflow', preset: 'vertical', own_track: true },
      { id: 'export', type: 'export', formats: ['srt', 'vtt'] },
    ],
  },
  podcast: {
    name: 'Podcast show notes',
    description: 'A summary, chapters for YouTube and a tidy transcript.',
    steps: [
      { id: 'fillers', type: 'fillers', also: [] },
      { id: 'export', type: 'export', formats: ['md', 'srt'] },
      { id: 'summary', type: 'ask', task: 'summary', prompt: '' },
      { id: 'chapters', type: 'ask', task: 'chapters', prompt: '' },
    ],
  },
  meeting: {
    name: 'Meeting follow-up',
    description: 'What was decided, who does what, and a Word file.',
    steps: [
      { id: 'tag', type: 'tag', tags: ['meeting'] },
      { id: 'export', type: 'export', formats: ['docx'] },
      { id: 'summary', type: 'ask', task: 'summary', prompt: 'List the decisions that were made.' },
      { id: 'actions', type: 'ask', task: 'action_items', prompt: '' },
    ],
  },
};

/** Each can be saved as it is. */
export const TEMPLATES: ReadonlyMap<string, Template> = new Map(Object.entries(BY_KEY));

/** What is left of a template on a site that has no language model. */
export function withoutModelSteps(steps: readonly Step[]): Step[] {
  return steps.filter(({ type }) => type !== 'ask');
}
