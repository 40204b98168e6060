import type { Usage } from '#core/records/usage.ts';
import { batchProblems } from '#web/product/uploads/admission.ts';
import { identityOf } from '#web/product/uploads/file-identity.ts';
import { isUnfinished, type Upload } from './engine/upload.ts';

/** Why each chosen file would be left out. Without the usage, the server alone judges the limits. */
export function choiceProblems(
  files: readonly File[],
  lengthProblem: (file: File) => string | undefined,
  uploads: readonly Upload[],
  usage: Usage | undefined,
  now: Date,
): Map<File, string> {
  const unfinished = uploads.filter(isUnfinished);
  const queued = new Set(unfinished.map(({ file }) => identityOf(file)));
  const problems = new Map<File, string>();
  for (const file of files) {
    const tooLong = lengthProblem(file);
    if (tooLong) problems.set(file, tooLong);
    if (file.size === 0) problems.set(file, 'This file is empty.');
    if (queued.has(identityOf(file))) problems.set(file, 'This file is already being uploaded.');
  }
  if (!usage) return problems;

  const candidates = files.filter((file) => !problems.has(file));
  // An upload that has a record is in the usage already.
  const uncounted = unfinished.filter(({ transcriptionId }) => !transcriptionId);
  const refusals = batchProblems(
    candidates.map(({ size }) => size),
    uncounted.map(({ file }) => file.size),
    usage,
    now,
  );
  candidates.forEach((file, index) => {
    const refusal = refusals[index];
    if (refusal) problems.set(file, refusal);
  });
  return problems;
}
