import type { ReactNode } from 'react';
import { languageName } from '#core/languages.ts';
import type { AudioTrack, TrackChoice, Transcription } from '#core/records/transcription.ts';
import { countOf, factLine } from '#web/shared/lib/format.ts';
import { SelectField } from '#web/shared/ui/fields.tsx';

function describeTrack({ index, title, language, channels }: AudioTrack): string {
  return factLine(
    `Track ${index + 1}`,
    title,
    language && languageName(language),
    countOf(channels, 'channel'),
  );
}

interface TrackPickerProps {
  transcription: Transcription;
  value: TrackChoice | undefined;
  onChange: (choice: TrackChoice) => void;
}

/** Shows nothing for plain mono or stereo, where there is nothing to choose. */
export function TrackPicker({ transcription, value, onChange }: TrackPickerProps): ReactNode {
  const { audio_tracks: tracks, all_tracks } = transcription;
  const hasSeveral = tracks.length > 1;
  if (!hasSeveral && !tracks.some(({ channels }) => all_tracks || channels > 2)) return null;

  return (
    <SelectField
      label="Audio track"
      value={value}
      onChange={({ target }) => onChange(target.value === 'all' ? 'all' : Number(target.value))}
    >
      {tracks.map((track) => (
        <option key={track.index} value={track.index}>
          {describeTrack(track)}
        </option>
      ))}
      <option value="all">All {hasSeveral ? 'tracks' : 'channels'}, each as a speaker</option>
    </SelectField>
  );
}
