import { languageName } from '../languages.ts';
import { isRenderStep, type Step, type StepOf, type StepType, type Task } from './steps.ts';

const STEP_NAMES: Record<StepType, string> = {
  glossary: 'Apply a glossary',
  fillers: 'Remove filler words',
  reflow: 'Re-flow captions',
  translate: 'Translate',
  tag: 'Add tags',
  move: 'Move to a folder',
  export: 'Export files',
  ask: 'Ask a language model',
  send: 'Send to a webhook or Slack',
};

export function nameOf(step: Step): string {
  return isRenderStep(step) ? 'Render a video' : STEP_NAMES[step.type];
}

export const TASK_NAMES: Record<Task, string> = {
  summary: 'Summary',
  chapters: 'Chapters',
  action_items: 'Action items',
  custom: 'Your own prompt',
};

/** Also the name of the track that a preset is given, where it has one of its own. */
export const PRESET_NAMES: Record<StepOf<'reflow'>['preset'], string> = {
  default: 'Default',
  broadcast: 'Broadcast',
  vertical: 'Vertical',
};

const TITLE_LENGTH = 60;

function firstWordsOf(prompt: string): string {
  const characters = Array.from(prompt.replace(/\s+/g, ' '));
  return characters.slice(0, TITLE_LENGTH).join('') + (characters.length > TITLE_LENGTH ? '…' : '');
}

/** What a step is called in a list, where it has to be told from others of its type. */
export function titleOf(step: Step): string {
  switch (step.type) {
    case 'ask':
      return step.task === 'custom' ? firstWordsOf(step.prompt) : TASK_NAMES[step.task];
    case 'reflow':
      return `${PRESET_NAMES[step.preset]} captions`;
    case 'translate':
      return `Translate into ${languageName(step.language)}`;
    default:
      return nameOf(step);
  }
}

/** `1 cue`, `2,500 cues`. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
