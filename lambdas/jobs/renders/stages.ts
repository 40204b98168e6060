/** The part of a video's progress that each stage takes. Joining takes the rest. */
const STAGES = { sound: { from: 0, share: 0.05 }, picture: { from: 0.05, share: 0.93 } };

export function wholeProgress(stage: keyof typeof STAGES, done: number): number {
  const { from, share } = STAGES[stage];
  return from + share * done;
}
