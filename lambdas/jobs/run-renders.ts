import { constants, setPriority } from 'node:os';
import type { TypesRunBy } from '../domain/work/job-table.ts';
import { defineRunner } from './define-runner.ts';
import { previewCopy } from './renders/preview-copy.ts';
import { render } from './renders/render.ts';

// Wherever it shares cores with a transcription, that goes first.
setPriority(constants.priority.PRIORITY_LOW);

export const handler = defineRunner<TypesRunBy<'run-renders'>>({
  preview_copy: previewCopy,
  render,
});
