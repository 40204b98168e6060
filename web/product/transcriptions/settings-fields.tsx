import type { ReactNode } from 'react';
import { languageName, LANGUAGES } from '#core/languages.ts';
import { Mode } from '#core/records/transcription.ts';
import { CheckField } from '#web/shared/ui/check-field.tsx';
import { SelectField } from '#web/shared/ui/fields.tsx';
import type { Settings } from './settings.ts';
import { SpeakerCountOptions } from './speaker-count-options.tsx';

const LANGUAGES_BY_NAME = LANGUAGES.map((code) => ({ code, name: languageName(code) })).sort(
  (a, b) => a.name.localeCompare(b.name, 'en'),
);

function speakerChoiceOf({ diarize, speaker_count }: Settings): string {
  return diarize ? String(speaker_count ?? 'auto') : 'off';
}

function speakerSettingsOf(choice: string): Pick<Settings, 'diarize' | 'speaker_count'> {
  const count = Number(choice);
  return { diarize: choice !== 'off', speaker_count: Number.isNaN(count) ? null : count };
}

interface SettingsFieldsProps {
  value: Settings;
  onChange: (settings: Settings) => void;
  /** Each sound track is a speaker, which leaves nothing to choose about them. */
  hasSpeakerTracks?: boolean;
}

export function SettingsFields({
  value,
  onChange,
  hasSpeakerTracks,
}: SettingsFieldsProps): ReactNode {
  const change = (part: Partial<Settings>): void => onChange({ ...value, ...part });
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <SelectField
        label="Spoken language"
        value={value.language}
        onChange={({ target }) => change({ language: target.value })}
      >
        <option value="auto">Detect automatically</option>
        {LANGUAGES_BY_NAME.map(({ code, name }) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
      </SelectField>
      <SelectField
        label="Speakers"
        value={hasSpeakerTracks ? 'tracks' : speakerChoiceOf(value)}
        disabled={hasSpeakerTracks}
        onChange={({ target }) => change(speakerSettingsOf(target.value))}
      >
        {hasSpeakerTracks && <option value="tracks">One for each microphone</option>}
        <option value="auto">Detect and label</option>
        <option value="off">No labels</option>
        <SpeakerCountOptions />
      </SelectField>
      <div className="flex flex-col gap-4 sm:col-span-2">
        <SelectField
          label="Mode"
          value={value.mode}
          onChange={({ target }) => change({ mode: Mode.parse(target.value) })}
        >
          <option value="accurate">Transcribe in the spoken language</option>
          <option value="translation">Translate into English</option>
        </SelectField>
        <CheckField
          label="Keep filler words"
          hint="Such as “uh” and “um”, where the recogniser writes them."
          checked={value.verbatim}
          onChange={(verbatim) => change({ verbatim })}
        />
      </div>
    </div>
  );
}
