import { type ReactNode, useState } from 'react';
import { putOnFrames } from '#core/edits/frame-rate.ts';
import { EditRefused } from '#core/edits/refusal.ts';
import { canDropFrames, momentOfTimecode, timecodeAt } from '#core/frames/timecode.ts';
import { Timecode, type Transcript } from '#core/transcript/model.ts';
import { TextField } from '#web/shared/ui/fields.tsx';
import { type DialogProps, FormDialog } from './form-dialog.tsx';
import { RateField } from './rate-field.tsx';

function withFrames(now: Transcript, fps: number | undefined, startTimecode: string): Transcript {
  if (fps === undefined) return { ...now, frames: undefined };
  const fromZero = { fps, startTimecode: startTimecode.includes(';') ? undefined : '00:00:00:00' };
  if (
    !Timecode.safeParse(startTimecode).success ||
    momentOfTimecode(startTimecode, fromZero) === undefined
  ) {
    throw new EditRefused('Give a timecode that this rate has, such as 10:00:00:00.');
  }
  return putOnFrames(now, { ...now.frames, fps, startTimecode });
}

export function FrameRateDialog({ editor, session }: DialogProps): ReactNode {
  const { frames } = session.transcript;
  const [fps, setFps] = useState(frames?.fps);
  const [typed, setTyped] = useState<string>();
  const start = typed ?? (fps ? timecodeAt(0, { ...frames, fps }) : '');
  return (
    <FormDialog
      editor={editor}
      title="Frame rate and timecode"
      description="Both are read from the video where it has them. Every cue goes to the nearest frame."
      action="Apply"
      onSubmit={() => session.perform('Frame rate', (now) => withFrames(now, fps, start.trim()))}
    >
      <RateField label="Frames a second" none="None" value={fps} onChange={setFps} />
      {fps && (
        <TextField
          label="Timecode of the first frame"
          hint={canDropFrames(fps) && 'A semicolon before the frames makes it drop-frame.'}
          value={start}
          onChange={({ target }) => setTyped(target.value)}
        />
      )}
    </FormDialog>
  );
}
