import { useQuery } from '@tanstack/react-query';
import { RotateCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  type TrackChoice,
  trackChoiceOf,
  type Transcription,
} from '#core/records/transcription.ts';
import { useTranscribeAgain } from '#web/product/transcriptions/mutations.ts';
import { SettingsFields } from '#web/product/transcriptions/settings-fields.tsx';
import type { Settings } from '#web/product/transcriptions/settings.ts';
import { VocabularyField } from '#web/product/workspaces/vocabulary-field.tsx';
import { readTerms, vocabularyQuery } from '#web/product/workspaces/vocabulary.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Dialog, DialogActions } from '#web/shared/ui/dialog.tsx';
import { TrackPicker } from './track-picker.tsx';

interface AgainDialogProps {
  transcription: Transcription;
  onClose: () => void;
}

function AgainDialog({ transcription, onClose }: AgainDialogProps): ReactNode {
  const { id, workspace_id, revision } = transcription;
  const again = useTranscribeAgain(id);
  const [settings, setSettings] = useState<Settings>({
    language: transcription.language,
    mode: transcription.mode,
    diarize: transcription.diarization_enabled,
    speaker_count: transcription.speaker_count,
    verbatim: transcription.verbatim ?? false,
  });

  // The track and the vocabulary are sent only once the user has changed them.
  const [track, setTrack] = useState<TrackChoice>();
  const shownTrack = track ?? trackChoiceOf(transcription);
  const [vocabulary, setVocabulary] = useState<string>();
  const workspaceTerms = useQuery(vocabularyQuery(workspace_id)).data ?? [];
  const edited = vocabulary === undefined ? undefined : readTerms(vocabulary);

  function start(): void {
    const tracks = track === 'all' ? { all_tracks: true } : { audio_track: track };
    const request = { ...settings, ...tracks, vocabulary: edited?.terms };
    again.mutate(request, { onSuccess: onClose });
  }

  return (
    <Dialog
      title="Transcribe again"
      description={`This needs no new upload, and counts as one transcription.${revision > 0 ? ' The current transcript is kept as an earlier revision.' : ''}`}
      onClose={onClose}
    >
      <SettingsFields
        value={settings}
        onChange={setSettings}
        hasSpeakerTracks={shownTrack === 'all'}
      />
      <TrackPicker transcription={transcription} value={shownTrack} onChange={setTrack} />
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
        <span className={transcription.revision > 0 ? 'max-sm:sr-only' : undefined}>
          Transcribe again
        </span>
      </Button>
      {isOpen && <AgainDialog transcription={transcription} onClose={() => setOpen(false)} />}
    </>
  );
}
