import { Check, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { MAX_PROMPT_LENGTH, Task } from '#core/automations/steps.ts';
import { TASK_NAMES } from '#core/automations/wording.ts';
import { instructionFor } from '#core/language-model/prompts.ts';
import { NoModel } from '#web/product/answers/no-model.tsx';
import { useUserId } from '#web/shared/auth/use-user-id.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { SelectField, TextAreaField } from '#web/shared/ui/fields.tsx';
import { chatKey } from '../../chat/chat-cache.ts';
import { Chat } from '../../chat/chat.tsx';
import { Disclosure } from '../../disclosure.tsx';
import { useServices } from '../../queries.ts';
import type { StepProps } from './step-props.ts';

/** Tries changes to the prompt on the chosen transcript. One that works can be added to it. */
function StepChat({ step, sample, onChange }: StepProps<'ask'>): ReactNode {
  const userId = useUserId();
  if (!sample) {
    return <p className="text-muted">The chat needs a transcript in this workspace to work on.</p>;
  }
  const { id, task, prompt } = step;
  const addButton = (text: string): ReactNode => {
    const isAdded = prompt.includes(text);
    return (
      <Button
        variant="ghost"
        size="small"
        icon={isAdded ? <Check /> : <Plus />}
        disabled={isAdded}
        onClick={() => onChange({ ...step, prompt: `${prompt.trim()}\n${text}`.trim() })}
      >
        {isAdded ? 'In the prompt' : 'Add to the prompt'}
      </Button>
    );
  };
  return (
    <Chat
      cacheKey={chatKey(userId, 'step', id)}
      recording={{ id: sample.id, durationMs: sample.duration_seconds * 1000 }}
      refining={{ task, prompt }}
      label={`Try a change on “${sample.original_filename}”`}
      placeholder="Make it three bullet points."
      actionFor={addButton}
    />
  );
}

export function AskFields(props: StepProps<'ask'>): ReactNode {
  const { step, onChange } = props;
  const model = useServices().data?.model;
  const isCustom = step.task === 'custom';
  return (
    <>
      {model === null && <NoModel />}
      <SelectField
        label="Ask for"
        hint={model && `The transcript is sent to ${model}.`}
        value={step.task}
        onChange={({ target }) => onChange({ ...step, task: Task.parse(target.value) })}
      >
        {Task.options.map((task) => (
          <option key={task} value={task}>
            {TASK_NAMES[task]}
          </option>
        ))}
      </SelectField>
      <TextAreaField
        label={isCustom ? 'Prompt' : 'More instructions'}
        hint={!isCustom && `They follow these: “${instructionFor({ ...step, prompt: '' })}”`}
        dir="auto"
        rows={isCustom ? 4 : 2}
        maxLength={MAX_PROMPT_LENGTH}
        placeholder={isCustom ? 'Suggest five titles for this episode.' : 'Optional'}
        value={step.prompt}
        onChange={({ target }) => onChange({ ...step, prompt: target.value })}
      />
      {model && (
        <Disclosure title="Refine it in a chat">
          <StepChat {...props} />
        </Disclosure>
      )}
    </>
  );
}
