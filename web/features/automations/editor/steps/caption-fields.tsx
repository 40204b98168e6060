// The fields of the steps that make captions and files of a transcript.
import type { ReactNode } from 'react';
import { PresetChoice } from '#core/automations/steps.ts';
import { PRESET_NAMES } from '#core/automations/wording.ts';
import { presetFor } from '#core/captions/presets.ts';
import { EXPORT_FORMATS, ExportFormat } from '#core/formats/catalogue.ts';
import { languageName } from '#core/languages.ts';
import { Callout } from '#web/shared/ui/callout.tsx';
import { CheckField } from '#web/shared/ui/check-field.tsx';
import { SelectField } from '#web/shared/ui/fields.tsx';
import { useServices } from '../../queries.ts';
import { RenderFields } from './render-fields.tsx';
import type { StepProps } from './step-props.ts';

export function ReflowFields({ step, onChange }: StepProps<'reflow'>): ReactNode {
  const { maxLines, maxLineLength } = presetFor(step.preset, 'en');
  return (
    <>
      <SelectField
        label="Preset"
        hint={`Up to ${maxLines} lines of ${maxLineLength} characters, or fewer in scripts such as Chinese. Cues that were timed by hand stay.`}
        value={step.preset}
        onChange={({ target }) => onChange({ ...step, preset: PresetChoice.parse(target.value) })}
      >
        {PresetChoice.options.map((preset) => (
          <option key={preset} value={preset}>
            {PRESET_NAMES[preset]}
          </option>
        ))}
      </SelectField>
      <CheckField
        label="In a track of its own, beside the main captions"
        checked={step.own_track}
        onChange={(own_track) => onChange({ ...step, own_track })}
      />
    </>
  );
}

export function TranslateFields({ step, onChange }: StepProps<'translate'>): ReactNode {
  const languages = useServices().data?.languages;
  if (languages?.length === 0) {
    return (
      <Callout tone="warning" title="This site cannot translate">
        The step needs Amazon Translate or a language model. For English, you can choose translation
        when you upload a file.
      </Callout>
    );
  }
  const sorted = languages?.toSorted((a, b) => languageName(a).localeCompare(languageName(b)));
  return (
    <SelectField
      label="Into"
      hint="The text is sent to Amazon Translate or, without it, this site's language model. The result is a version of its own."
      value={step.language}
      onChange={({ target }) => onChange({ ...step, language: target.value })}
    >
      <option value="">Choose a language</option>
      {sorted?.map((code) => (
        <option key={code} value={code}>
          {languageName(code)}
        </option>
      ))}
    </SelectField>
  );
}

export function ExportFields({ step, workspaceId, onChange }: StepProps<'export'>): ReactNode {
  function setFormat(format: ExportFormat, isOn: boolean): void {
    const isChosen = (each: ExportFormat): boolean =>
      each === format ? isOn : step.formats.includes(each);
    onChange({ ...step, formats: ExportFormat.options.filter(isChosen) });
  }
  return (
    <>
      {step.video && (
        <RenderFields
          video={step.video}
          workspaceId={workspaceId}
          onChange={(video) => onChange({ ...step, video })}
        />
      )}
      <fieldset className="grid grid-cols-2 gap-2 sm:grid-cols-3">
        <legend className={step.video ? 'mb-1.5 font-medium' : 'sr-only'}>
          {step.video ? 'Files of the transcript, beside it' : 'Formats'}
        </legend>
        {ExportFormat.options.map((format) => (
          <CheckField
            key={format}
            label={EXPORT_FORMATS[format].label}
            checked={step.formats.includes(format)}
            onChange={(isOn) => setFormat(format, isOn)}
          />
        ))}
      </fieldset>
      <p className="text-xs leading-5 text-muted">
        Tracks and translations that earlier steps made are exported too.
      </p>
    </>
  );
}
