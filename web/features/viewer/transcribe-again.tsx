import { useQuery } from '@tanstack/react-query';
import { RotateCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { languageName } from '#core/languages.ts';
import type { AudioTrack, Transcription } from '#core/records/transcription.ts';
import { countOf, factLine } from '#web/shared/lib/format.ts';
import { useTranscribeAgain } from '#web/shared/transcriptions/mutations.ts';
import type { Settings } from '#web/shared/transcriptions/settings.ts';
import { SettingsFields } from '#web/shared/transcriptions/settings-fields.tsx';
import { Button } from '#web/shared/ui/button.tsx';
import { Dialog, DialogActions } from '#web/shared/ui/dialog.tsx';
import { SelectField } from '#web/shared/ui/fields.tsx';
import { readTerms, vocabularyQuery } from '#web/shared/workspaces/vocabulary.ts';
import { VocabularyField } from '#web/shared/workspaces/vocabulary-field.tsx';

function describeTrack({ title, language, channels }: AudioTrack, position: number): string {
  return factLine(
    `Track ${position + 1}`,
    title,
    language && languageName(language),
    countOf(channels, 'channel'),
  );
}

interface AgainDialogProps {
  transcription: Transcription;
  onClose: () => void;
}

function AgainDialog({ transcription, onClose }: AgainDialogProps): ReactNode {
  const { id, workspace_id, audio_tracks, revision } = transcription;
  const again = useTranscribeAgain(id);
  const [settings, setSettings] = useState<Settings>({
    language: transcription.language,
    mode: transcription.mode,
    diarize: transcription.diarization_enabled,
    speaker_count: transcription.speaker_count,
    verbatim: transcription.verbatim ?? false,
  });

  // The track and the vocabulary are sent only once the user has changed them.
  const [track, setTrack] = useState<number>();
  const [vocabulary, setVocabulary] = useState<string>();
  const workspaceTerms = useQuery(vocabularyQuery(workspace_id)).data ?? [];
  const edited = vocabulary === undefined ? undefined : readTerms(vocabulary);

  function start(): void {
    const request = { ...settings, audio_track: track, vocabulary: edited?.terms };
    again.mutate(request, { onSuccess: onClose });
  }

  return (
    <Dialog
      title="Transcribe again"
      description={`This needs no new upload, and counts as one transcription.${revision > 0 ? ' The current transcript is kept as an earlier revision.' : ''}`}
      onClose={onClose}
    >
      <SettingsFields value={settings} onChange={setSettings} />
      {audio_tracks.length > 1 && (
        <SelectField
          label="Audio track"
          value={track ?? transcription.audio_track ?? undefined}
          onChange={({ target }) => setTrack(Number(target.value))}
        >
          {audio_tracks.map((each, position) => (
            <option key={each.index} value={each.index}>
              {describeTrack(each, position)}
            </option>
          ))}
        </SelectField>
      )}
      <VocabularyField
        value={vocabulary ?? workspaceTerms.join('\n')}
        onChange={setVocabulary}
        rows={3}
      />
      <DialogActions>
        <Button
          variant="primary"
          busy={again.isPending}
          disabled={edited?.problem !== undefined}
          onClick={start}
        >
          Transcribe
        </Button>
      </DialogActions>
    </Dialog>
  );
}

export function TranscribeAgain({ transcription }: { transcription: Transcription }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={<RotateCw className="text-muted" />} onClick={() => setOpen(true)}>
        Transcribe again
      </Button>
      {isOpen && <AgainDialog transcription={transcription} onClose={() => setOpen(false)} />}
    </>
  );
}
