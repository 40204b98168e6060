import type { ReactNode } from 'react';
import { BUILT_IN_LOOKS } from '#core/looks/built-in-looks.ts';
import { type Look, LOOK_RANGES, LookFont } from '#core/looks/look.ts';
import { CheckField } from '#web/shared/ui/check-field.tsx';
import { SelectField } from '#web/shared/ui/fields.tsx';
import { ColourField, SliderField } from '#web/shared/ui/inline-fields.tsx';
import { Segments } from '#web/shared/ui/segments.tsx';

const EDGES = [
  { value: 'outline', label: 'Outline' },
  { value: 'shadow', label: 'Shadow' },
  { value: 'box', label: 'Box' },
] as const;
const ROWS = [
  { value: 'top', label: 'Top' },
  { value: 'middle', label: 'Middle' },
  { value: 'bottom', label: 'Bottom' },
] as const;

interface LookFieldsProps {
  look: Look;
  onChange: (look: Look) => void;
}

export function LookFields({ look, onChange }: LookFieldsProps): ReactNode {
  const set =
    <Key extends keyof Look>(key: Key) =>
    (value: Look[Key]): void =>
      onChange({ ...look, [key]: value });
  const edgeName = EDGES.find(({ value }) => value === look.edge)?.label ?? '';

  return (
    <>
      <SelectField
        label="Font"
        value={look.font}
        onChange={({ target }) => set('font')(LookFont.parse(target.value))}
      >
        {LookFont.options.map((font) => (
          <option key={font}>{font}</option>
        ))}
      </SelectField>
      <SliderField
        label="Size"
        {...LOOK_RANGES.size}
        step={0.2}
        value={look.size}
        onChange={set('size')}
      />
      <div className="flex flex-wrap gap-x-5 gap-y-2">
        <CheckField label="Bold" checked={look.bold} onChange={set('bold')} />
        <CheckField label="Capitals" checked={look.capitals} onChange={set('capitals')} />
        <CheckField
          label="Highlight the spoken word"
          checked={look.highlight !== null}
          onChange={(isOn) => set('highlight')(isOn ? BUILT_IN_LOOKS.bold.highlight : null)}
        />
      </div>
      <Segments label="Edge" options={EDGES} value={look.edge} onChange={set('edge')} />
      <SliderField
        label={look.edge === 'outline' ? 'Thickness' : 'Opacity'}
        {...LOOK_RANGES.edgeStrength}
        value={look.edgeStrength}
        onChange={set('edgeStrength')}
      />
      <fieldset className="flex flex-wrap gap-x-4 gap-y-2">
        <legend className="mb-1.5 font-medium">Colours</legend>
        <ColourField label="Text" value={look.colour} onChange={set('colour')} />
        <ColourField label={edgeName} value={look.edgeColour} onChange={set('edgeColour')} />
        {look.highlight && (
          <ColourField label="Highlight" value={look.highlight} onChange={set('highlight')} />
        )}
      </fieldset>
      <Segments label="Position" options={ROWS} value={look.row} onChange={set('row')} />
      {look.row !== 'middle' && (
        <SliderField
          label="From the edge"
          {...LOOK_RANGES.margin}
          value={look.margin}
          onChange={set('margin')}
        />
      )}
    </>
  );
}
