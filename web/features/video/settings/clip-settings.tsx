import { type ReactNode, useMemo } from 'react';
import type { Clip } from '#core/clips/clip.ts';
import { extentOf, isWithin } from '#core/clips/kept-spans.ts';
import { findFillers } from '#core/edits/fillers.ts';
import { USUAL_LOOK } from '#core/looks/built-in-looks.ts';
import type { Transcription } from '#core/records/transcription.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { ASPECTS, FITS, WORDS_OR_TRACK } from '#web/product/clips/choices.ts';
import { useVersions } from '#web/product/document/queries.ts';
import { LookPicker } from '#web/product/looks/look-picker.tsx';
import { countOf } from '#web/shared/lib/format.ts';
import { CheckField } from '#web/shared/ui/check-field.tsx';
import { SelectField } from '#web/shared/ui/fields.tsx';
import { SliderField } from '#web/shared/ui/inline-fields.tsx';
import { Segments } from '#web/shared/ui/segments.tsx';
import { BackdropFields } from './backdrop-fields.tsx';

interface ClipSettingsProps {
  transcription: Transcription;
  /** What was said. */
  transcript: Transcript;
  /** What the captions are from, once it has loaded. */
  source: Transcript | undefined;
  clip: Clip;
  hasPicture: boolean;
  hasBackdropImage: boolean;
  onChange: (part: Partial<Clip>) => void;
}

function ShapeFields(props: ClipSettingsProps): ReactNode {
  const { clip, hasPicture, onChange } = props;
  const { framing } = clip;
  const frame = (part: Partial<Clip['framing']>): void =>
    onChange({ framing: { ...framing, ...part } });
  const isReshaped = hasPicture && framing.aspect !== 'original';
  return (
    <>
      <Segments
        label="Shape"
        // Sound has no shape of its own, and is 16:9 unless told.
        options={hasPicture ? ASPECTS : ASPECTS.slice(1)}
        value={!hasPicture && framing.aspect === 'original' ? '16:9' : framing.aspect}
        onChange={(aspect) => frame({ aspect })}
      />
      {isReshaped && (
        <Segments
          label="Picture"
          options={FITS}
          value={framing.fit}
          onChange={(fit) => frame({ fit })}
        />
      )}
      {isReshaped && framing.fit === 'crop' && (
        <SliderField
          label="Crop position"
          min={0}
          max={1}
          step={0.01}
          value={framing.focus}
          onChange={(focus) => frame({ focus })}
        />
      )}
      {!hasPicture && (
        <BackdropFields
          fileId={props.transcription.id}
          backdrop={clip.backdrop}
          hasImage={props.hasBackdropImage}
          onChange={(backdrop) => onChange({ backdrop })}
        />
      )}
    </>
  );
}

function CaptionFields({ transcription, source, clip, onChange }: ClipSettingsProps): ReactNode {
  const { versions = [] } = useVersions(transcription.id).data ?? {};
  const tracks = source?.tracks ?? [];
  const track = tracks.find(({ id }) => id === clip.trackId) ?? tracks[0];
  const isVersionGone =
    clip.translation !== undefined && !versions.some(({ id }) => id === clip.translation);
  return (
    <>
      {(versions.length > 0 || isVersionGone) && (
        <SelectField
          label="Version"
          value={clip.translation ?? ''}
          onChange={({ target }) =>
            onChange({ translation: target.value || undefined, trackId: undefined })
          }
        >
          <option value="">Original</option>
          {isVersionGone && <option value={clip.translation}>A deleted version</option>}
          {versions.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
      {tracks.length > 1 && (
        <SelectField
          label="Track"
          value={track?.id}
          onChange={({ target }) => onChange({ trackId: target.value })}
        >
          {tracks.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
      <LookPicker
        look={clip.look ?? track?.look ?? USUAL_LOOK}
        workspaceId={transcription.workspace_id}
        onChange={(look) => onChange({ look })}
      />
      <Segments
        label="Words at a time"
        options={WORDS_OR_TRACK}
        value={clip.fewWords}
        onChange={(fewWords) => onChange({ fewWords })}
      />
    </>
  );
}

function CutFields({ transcript, clip, onChange }: ClipSettingsProps): ReactNode {
  const fillers = useMemo(
    () => findFillers(transcript).flatMap((at) => transcript.words[at] ?? []),
    [transcript],
  );
  const extent = extentOf(clip, transcript.durationMs);
  const count = fillers.filter((word) => isWithin(word, extent)).length;
  return (
    <>
      <CheckField
        label="Shorten pauses of over a second"
        checked={clip.dropsPauses}
        onChange={(dropsPauses) => onChange({ dropsPauses })}
      />
      {count > 0 && (
        <CheckField
          label={`Cut ${countOf(count, 'filler')}, such as “um”`}
          checked={clip.dropsFillers}
          onChange={(dropsFillers) => onChange({ dropsFillers })}
        />
      )}
    </>
  );
}

export function ClipSettings(props: ClipSettingsProps): ReactNode {
  const { clip, onChange } = props;
  return (
    <section aria-label="Settings" className="divide-y card *:flex *:flex-col *:gap-3 *:p-4">
      <div>
        <ShapeFields {...props} />
      </div>
      <div>
        <CheckField
          label="Captions"
          checked={clip.hasCaptions}
          onChange={(hasCaptions) => onChange({ hasCaptions })}
        />
        {clip.hasCaptions && <CaptionFields {...props} />}
      </div>
      <div>
        <CutFields {...props} />
      </div>
    </section>
  );
}
