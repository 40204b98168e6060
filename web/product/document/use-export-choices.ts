import { useState } from 'react';
import { type ExportFormat, NAMES_ONLY_IN_TEXT } from '#core/formats/catalogue.ts';
import type { CaptionTrack } from '#core/transcript/model.ts';

export interface ExportChoices {
  named: boolean;
  setNamed: (named: boolean) => void;
  /** In the formats that have no place for a name but the text. */
  namedInText: boolean;
  setNamedInText: (named: boolean) => void;
  times: boolean;
  setTimes: (times: boolean) => void;
  optionsFor: (format: ExportFormat) => { speakers: boolean; times: boolean };
}

/** `voices` is how the track's own file named its speakers. */
export function useExportChoices(
  speakerCount: number,
  voices: CaptionTrack['voices'],
): ExportChoices {
  const [speakers, setNamed] = useState<boolean>();
  const [namedInText, setNamedInText] = useState(voices === 'in-text');
  const [times, setTimes] = useState(true);
  const named = speakerCount > 0 && (speakers ?? (voices ? voices !== 'none' : speakerCount > 1));
  return {
    ...{ named, setNamed, namedInText, setNamedInText, times, setTimes },
    optionsFor: (format) => ({
      speakers: named && (namedInText || !NAMES_ONLY_IN_TEXT.includes(format)),
      times,
    }),
  };
}
