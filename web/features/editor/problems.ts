import type { CheckedCue, Problem } from '#core/captions/checks.ts';

export function tallyProblems(cues: readonly CheckedCue[]): Map<Problem, number> {
  const tally = new Map<Problem, number>();
  for (const { problems } of cues) {
    for (const problem of problems) tally.set(problem, (tally.get(problem) ?? 0) + 1);
  }
  return tally;
}
