import { type Execution, startExecution } from '../../services/step-functions.ts';
import type { AttemptRef } from '../../store/transcription-record.ts';
import { getRecord } from '../../store/transcriptions.ts';
import type { LaneWork } from '../work/lanes.ts';
import { isLive } from './lifecycle.ts';

export function executionOf({ id, attempt }: AttemptRef): Execution {
  return { machine: 'PIPELINE_ARN', name: `${id}-${attempt}` };
}

export const SPEECH_LANE: LaneWork = {
  lane: 'speech',
  givesEstimates: true,
  isWanted: async (runtime, attempt) => isLive(await getRecord(runtime, attempt), attempt),
  start: (runtime, attempt) => startExecution(runtime, executionOf(attempt), attempt),
};
