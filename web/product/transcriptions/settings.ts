import { TranscriptionSettings } from '#core/records/preferences.ts';

export const Settings = TranscriptionSettings;
export type Settings = TranscriptionSettings;

export const DEFAULT_SETTINGS: Settings = {
  language: 'auto',
  mode: 'accurate',
  diarize: true,
  speaker_count: null,
  verbatim: false,
};
