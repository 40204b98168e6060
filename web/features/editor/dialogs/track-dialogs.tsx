import { type ReactNode, useState } from 'react';
import { presetFor, presetTitle } from '#core/captions/presets.ts';
import { MAX_NAME_LENGTH } from '#core/edits/edit.ts';
import { addTrack, reflowTrack, renameTrack } from '#core/edits/tracks.ts';
import { countOf } from '#web/shared/lib/format.ts';
import { CheckField } from '#web/shared/ui/check-field.tsx';
import { TextField } from '#web/shared/ui/fields.tsx';
import { type DialogProps, FormDialog } from './form-dialog.tsx';
import { PresetFields } from './preset-fields.tsx';

export function ReflowDialog({ editor, transcription }: DialogProps): ReactNode {
  const { session, track } = editor;
  const [preset, setPreset] = useState(track.preset);
  const [keepHandTimed, setKeepHandTimed] = useState(true);
  const handTimed = track.cues.filter((cue) => cue.handTimed).length;

  function reflow(): void {
    session.perform('Re-flow', (now) => reflowTrack(now, track.id, preset, { keepHandTimed }), {
      keepBase: true,
    });
    editor.selectAtPlayhead();
  }
  return (
    <FormDialog
      editor={editor}
      title="Re-flow"
      description="Lays this track's cues out again from the words and their times. Signs, dialogues, labels and lyrics stay whole. No word changes, and other tracks stay as they are."
      action="Re-flow"
      onSubmit={reflow}
    >
      <PresetFields
        value={preset}
        language={session.transcript.language}
        workspaceId={transcription.workspace_id}
        onChange={setPreset}
      />
      {handTimed > 0 && (
        <CheckField
          label={`Keep the ${countOf(handTimed, 'cue')} timed by hand`}
          checked={keepHandTimed}
          onChange={setKeepHandTimed}
        />
      )}
    </FormDialog>
  );
}

export function NewTrackDialog({ editor, transcription }: DialogProps): ReactNode {
  const { session } = editor;
  const { language } = session.transcript;
  const [preset, setPreset] = useState(() => presetFor('vertical', language));
  const [typedName, setTypedName] = useState<string>();
  const name = typedName ?? presetTitle(preset);

  function add(): void {
    session.perform('New track', (now) => addTrack(now, name, preset));
    editor.showTrack(session.transcript.tracks.at(-1)?.id);
  }
  return (
    <FormDialog
      editor={editor}
      title="New track"
      description="Another set of cues for the same words. A correction in one track reaches them all."
      action="Add the track"
      onSubmit={add}
    >
      <PresetFields
        value={preset}
        language={language}
        workspaceId={transcription.workspace_id}
        onChange={setPreset}
      />
      <TextField
        label="Name"
        value={name}
        maxLength={MAX_NAME_LENGTH}
        onChange={({ target }) => setTypedName(target.value)}
      />
    </FormDialog>
  );
}

export function RenameTrackDialog({ editor }: DialogProps): ReactNode {
  const { session, track } = editor;
  const [name, setName] = useState(track.name);
  return (
    <FormDialog
      editor={editor}
      title="Rename the track"
      description="Files from any track but the first have its name in theirs."
      action="Rename"
      onSubmit={() => session.perform('Rename track', (now) => renameTrack(now, track.id, name))}
    >
      <TextField
        label="Name"
        value={name}
        maxLength={MAX_NAME_LENGTH}
        onChange={({ target }) => setName(target.value)}
      />
    </FormDialog>
  );
}
