import type { ReactNode } from 'react';
import type { VideoChoice } from '#core/automations/steps.ts';
import { isSoft, RenderKind } from '#core/records/render.ts';
import { ASPECTS, FITS, RENDER_NAMES, WORDS_OR_TRACK } from '#web/product/clips/choices.ts';
import { LookPicker } from '#web/product/looks/look-picker.tsx';
import { CheckField } from '#web/shared/ui/check-field.tsx';
import { SelectField } from '#web/shared/ui/fields.tsx';
import { Segments } from '#web/shared/ui/segments.tsx';

interface RenderFieldsProps {
  video: VideoChoice;
  workspaceId: string;
  onChange: (video: VideoChoice) => void;
}

export function RenderFields({ video, workspaceId, onChange }: RenderFieldsProps): ReactNode {
  const change = (part: Partial<VideoChoice>): void => onChange({ ...video, ...part });
  return (
    <>
      <SelectField
        label="Make"
        hint="Of the whole recording. It counts as one of the day's renders, and later steps wait for it."
        value={video.kind}
        onChange={({ target }) =>
          change({ kind: RenderKind.parse(target.value), look: undefined, few_words: undefined })
        }
      >
        {RenderKind.options.map((kind) => (
          <option key={kind} value={kind}>
            {RENDER_NAMES[kind]}
          </option>
        ))}
      </SelectField>
      {video.kind === 'video' && (
        <>
          <Segments
            label="Shape"
            options={ASPECTS}
            value={video.aspect}
            onChange={(aspect) => change({ aspect })}
          />
          {video.aspect !== 'original' && (
            <Segments
              label="Picture"
              options={FITS}
              value={video.fit}
              onChange={(fit) => change({ fit })}
            />
          )}
          <LookPicker
            look={video.look}
            workspaceId={workspaceId}
            onChange={(look) => change({ look })}
          />
          <Segments
            label="Words at a time"
            options={WORDS_OR_TRACK}
            value={video.few_words}
            onChange={(few_words) => change({ few_words })}
          />
        </>
      )}
      {!isSoft(video.kind) && (
        <CheckField
          label="Shorten long pauses"
          checked={video.drops_pauses}
          onChange={(drops_pauses) => change({ drops_pauses })}
        />
      )}
    </>
  );
}
