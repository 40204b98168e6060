import type { ReactNode } from 'react';
import { MAX_SPEAKERS } from '#core/records/transcription.ts';
import { countOf } from '#web/shared/lib/format.ts';

const COUNTS = Array.from({ length: MAX_SPEAKERS }, (_, index) => index + 1);

export function SpeakerCountOptions(): ReactNode {
  return COUNTS.map((count) => (
    <option key={count} value={count}>
      {countOf(count, 'speaker')}
    </option>
  ));
}
