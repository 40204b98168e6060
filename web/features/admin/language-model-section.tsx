import { type ReactNode, useState } from 'react';
import type { Output } from '#core/api/contract.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { TextField } from '#web/shared/ui/fields.tsx';
import { Loaded } from '#web/shared/ui/loaded.tsx';
import { Section, SectionForm } from '#web/shared/ui/section.tsx';
import { NumberField } from './number-field.tsx';
import { useAdminChange, useAdminQuery } from './queries.ts';

function ModelForm({ stored }: { stored: Output<'getLanguageModel'> }): ReactNode {
  const [fields, setFields] = useState({
    model: stored.model,
    url: stored.url,
    context: stored.context,
  });
  const [key, setKey] = useState('');
  const save = useAdminChange('setLanguageModel', {
    success: 'The model answers, and is now in use',
  });
  const clear = useAdminChange('clearLanguageModel', {
    success: 'Language model removed',
    failure: 'Failed to remove the model',
  });
  return (
    <SectionForm
      submitLabel="Test and save"
      state={save}
      onSubmit={() => save.mutate({ ...fields, key: key || undefined })}
    >
      {stored.source === 'deployment' && (
        <Callout tone="info">
          {stored.model} is set in the deployment. One that you save here takes its place.
        </Callout>
      )}
      <TextField
        label="Model's address"
        hint="Any service that speaks OpenAI's chat API, such as Ollama."
        placeholder="http://localhost:11434/v1"
        value={fields.url}
        onChange={({ target }) => setFields({ ...fields, url: target.value.trim() })}
      />
      <div className="grid gap-4 sm:grid-cols-3">
        <TextField
          label="Model"
          placeholder="llama3.2"
          value={fields.model}
          onChange={({ target }) => setFields({ ...fields, model: target.value })}
        />
        <NumberField
          label="Context, in tokens"
          initial={stored.context}
          onChange={(context) => setFields({ ...fields, context: context ?? NaN })}
        />
        <TextField
          label="Key"
          type="password"
          autoComplete="off"
          hint={stored.has_key ? 'Empty keeps the one that is stored.' : 'If it needs one.'}
          value={key}
          onChange={({ target }) => setKey(target.value)}
        />
      </div>
      {stored.source === 'site' && (
        <Button
          variant="ghost"
          size="small"
          className="-ms-2.5 self-start"
          busy={clear.isPending}
          onClick={() => clear.mutate({})}
        >
          Stop using {stored.model}
        </Button>
      )}
    </SectionForm>
  );
}

export function LanguageModelSection(): ReactNode {
  return (
    <Section
      title="Language model"
      description="For summaries, chapters, questions and translation. Transcripts are sent to it."
    >
      <Loaded query={useAdminQuery('getLanguageModel', {})} what="The model">
        {(stored) => <ModelForm key={stored.source} stored={stored} />}
      </Loaded>
    </Section>
  );
}
