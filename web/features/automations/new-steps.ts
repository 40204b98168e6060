import { ulid } from 'ulid';
import { type Step, type StepOf, type StepType, VideoChoice } from '#core/automations/steps.ts';

const BLANK: { [Type in StepType]: StepOf<Type> } = {
  glossary: { id: '', type: 'glossary', entries: [{ find: '', replace: '' }] },
  fillers: { id: '', type: 'fillers', also: [] },
  reflow: { id: '', type: 'reflow', preset: 'default', own_track: false },
  translate: { id: '', type: 'translate', language: '' },
  tag: { id: '', type: 'tag', tags: [] },
  move: { id: '', type: 'move', folder_id: null },
  export: { id: '', type: 'export', formats: ['srt'] },
  ask: { id: '', type: 'ask', task: 'summary', prompt: '' },
  send: { id: '', type: 'send', webhook_id: '' },
};

/** It has an id of its own, and so a chat of its own. */
export function copyOf(step: Step): Step {
  return { ...step, id: ulid() };
}

/** Each that can be added, with rendering after exporting. */
export const BLANK_STEPS = Object.values(BLANK).flatMap((step): Step[] =>
  step.type === 'export'
    ? [step, { ...step, video: VideoChoice.parse({ kind: 'video' }) }]
    : [step],
);
