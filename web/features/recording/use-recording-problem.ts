import { durationProblem } from '#core/plans/admission.ts';
import { batchProblems } from '#web/product/uploads/admission.ts';
import { useUsage } from '#web/product/usage/usage-provider.tsx';
import { useNow } from '#web/shared/lib/use-now.ts';
import type { SavedRecording } from './backup/saved-recording.ts';

/** Why the plan would turn this recording away now. Without the usage, the server alone judges. */
export function useRecordingProblem({
  size,
  duration,
}: Pick<SavedRecording, 'size' | 'duration'>): string | undefined {
  const { usage } = useUsage();
  const now = useNow(60_000);
  if (!usage) return undefined;
  return durationProblem(usage.limits, duration) ?? batchProblems([size], [], usage, now)[0];
}
