import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { BUILT_IN_PRESETS, type CaptionLimits, presetTitle } from '#core/captions/presets.ts';
import { describePreset } from '#core/captions/problem-wording.ts';
import { MAX_NAME_LENGTH } from '#core/edits/edit.ts';
import type { CaptionPreset } from '#core/transcript/model.ts';
import { FEW_WORDS } from '#web/product/clips/choices.ts';
import { api } from '#web/shared/api/client.ts';
import { useChange } from '#web/shared/api/use-change.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { SelectField, TextField } from '#web/shared/ui/fields.tsx';
import { Segments } from '#web/shared/ui/segments.tsx';

const CUSTOM = 'Custom';
const presetsKey = (workspaceId: string): string[] => ['presets', workspaceId];

interface Limit {
  key: keyof CaptionLimits;
  label: string;
  min: number;
  max: number;
  step?: number;
}

const LIMITS: Limit[] = [
  { key: 'maxLineLength', label: 'Characters a line', min: 4, max: 200 },
  { key: 'maxLines', label: 'Lines', min: 1, max: 6 },
  { key: 'maxCharactersPerSecond', label: 'Characters a second', min: 1, max: 100, step: 0.5 },
  { key: 'minDurationMs', label: 'Shortest (ms)', min: 0, max: 5000 },
  { key: 'maxDurationMs', label: 'Longest (ms)', min: 500, max: 60_000 },
  { key: 'minGapMs', label: 'Gap (ms)', min: 0, max: 2000 },
];

interface PresetFieldsProps {
  value: CaptionPreset;
  language: string;
  workspaceId: string;
  onChange: (preset: CaptionPreset) => void;
}

function SavePreset({ value, workspaceId, onChange }: PresetFieldsProps): ReactNode {
  const [label, setLabel] = useState('');
  const save = useChange('savePreset', {
    outdates: [presetsKey(workspaceId)],
    failure: 'Failed to save the preset',
  });
  const preset = { ...value, name: 'custom', label: label.trim() } as const;
  return (
    <div className="grid grid-cols-[1fr_auto] items-end gap-3">
      <TextField
        label="Keep it for this workspace, as"
        value={label}
        maxLength={MAX_NAME_LENGTH}
        onChange={({ target }) => setLabel(target.value)}
      />
      <Button
        className="h-10"
        busy={save.isPending}
        disabled={preset.label === ''}
        onClick={() =>
          save.mutate({ id: workspaceId, preset }, { onSuccess: () => onChange(preset) })
        }
      >
        Save preset
      </Button>
    </div>
  );
}

/** Only the limits that have a field, so that none works unseen. */
function asCustom({
  label,
  minGapFrames,
  closeGapsUnderMs,
  maxWordsPerMinute,
  maxWords,
  ...limits
}: CaptionPreset): CaptionPreset {
  return { ...limits, name: 'custom' };
}

/** The form that holds these refuses a limit that is missing or out of range. */
export function PresetFields(props: PresetFieldsProps): ReactNode {
  const { value, language, workspaceId, onChange } = props;
  const { data: own = [] } = useQuery({
    queryKey: presetsKey(workspaceId),
    queryFn: async ({ signal }) =>
      (await api('listPresets', { id: workspaceId }, { signal })).presets,
  });
  const remove = useChange('deletePreset', {
    outdates: [presetsKey(workspaceId)],
    failure: 'Failed to delete the preset',
  });

  const title = presetTitle(value);
  const isCustom = title === CUSTOM;
  // The track's own stays on the list after it has been deleted.
  const known = [...Object.values(BUILT_IN_PRESETS).map((presetIn) => presetIn(language)), ...own];
  const titles = new Set([...known.map(presetTitle), title, CUSTOM]);
  const choose = (chosen: string): void =>
    onChange(known.find((preset) => presetTitle(preset) === chosen) ?? asCustom(value));
  const deleteButton = own.some(({ label }) => label === title) && (
    <button
      type="button"
      className="link ms-2"
      onClick={() => remove.mutate({ id: workspaceId, label: title })}
    >
      Delete this preset
    </button>
  );
  return (
    <>
      <SelectField
        label="Preset"
        hint={
          !isCustom && (
            <>
              {describePreset(value)}
              {deleteButton}
            </>
          )
        }
        value={title}
        onChange={({ target }) => choose(target.value)}
      >
        {[...titles].map((each) => (
          <option key={each}>{each}</option>
        ))}
      </SelectField>
      {value.maxWords && (
        <Segments
          label="Words at a time"
          options={FEW_WORDS}
          value={value.maxWords}
          onChange={(maxWords) => onChange({ ...value, maxWords })}
        />
      )}
      {isCustom && (
        <div className="grid grid-cols-2 gap-3 sm:grid-cols-3">
          {LIMITS.map(({ key, min, ...field }) => (
            <TextField
              key={key}
              type="number"
              required
              min={key === 'maxDurationMs' ? Math.max(min, value.minDurationMs || 0) : min}
              defaultValue={value[key]}
              onChange={({ target }) => onChange({ ...value, [key]: target.valueAsNumber })}
              {...field}
            />
          ))}
        </div>
      )}
      {isCustom && <SavePreset {...props} />}
    </>
  );
}
