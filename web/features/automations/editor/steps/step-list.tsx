import { ArrowDown, ArrowUp, Plus, Trash2 } from 'lucide-react';
import { createElement, type ReactNode } from 'react';
import { MAX_STEPS, type Step } from '#core/automations/steps.ts';
import { nameOf } from '#core/automations/wording.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { IconButton } from '#web/shared/ui/icon-button.tsx';
import { Menu, MenuItem } from '#web/shared/ui/menu.tsx';
import { iconOf } from '../../step-icons.ts';
import { BLANK_STEPS, copyOf } from '../../new-steps.ts';
import { StepFields } from './step-fields.tsx';
import type { Surroundings } from './step-props.ts';

interface StepListProps extends Surroundings {
  steps: Step[];
  problemOf: (index: number) => string | undefined;
  onChange: (steps: Step[]) => void;
}

function StepCard(props: StepListProps & { step: Step; index: number }): ReactNode {
  const { steps, step, index, problemOf, onChange, ...surroundings } = props;
  const problem = problemOf(index);
  const others = steps.toSpliced(index, 1);
  const number = index + 1;

  return (
    <li
      aria-label={`Step ${number}: ${nameOf(step)}`}
      className="relative card not-last:after:absolute not-last:after:start-8 not-last:after:top-full not-last:after:h-4.5 not-last:after:border-s not-last:after:border-line-strong"
    >
      <div className="flex items-center gap-2.5 py-3 ps-4 pe-2">
        <span className="grid size-8 shrink-0 place-items-center rounded-lg bg-accent-soft text-accent">
          {createElement(iconOf(step))}
        </span>
        <h3 className="flex-1 font-semibold">
          <span className="text-muted">{number}.</span> {nameOf(step)}
        </h3>
        <div className="flex">
          <IconButton
            label={`Move step ${number} up`}
            icon={<ArrowUp />}
            disabled={index === 0}
            onClick={() => onChange(others.toSpliced(index - 1, 0, step))}
          />
          <IconButton
            label={`Move step ${number} down`}
            icon={<ArrowDown />}
            disabled={number === steps.length}
            onClick={() => onChange(others.toSpliced(index + 1, 0, step))}
          />
          <IconButton
            label={`Remove step ${number}`}
            icon={<Trash2 />}
            onClick={() => onChange(others)}
          />
        </div>
      </div>
      <div className="flex flex-col gap-3 px-4 pb-4 sm:ps-14.5">
        <StepFields
          step={step}
          onChange={(changed) => onChange(steps.with(index, changed))}
          {...surroundings}
        />
        {problem && <Callout tone="danger">{problem}</Callout>}
      </div>
    </li>
  );
}

export function StepList(props: StepListProps): ReactNode {
  const { steps, onChange } = props;
  const addButton = (
    <Button icon={<Plus />} className="self-start" disabled={steps.length >= MAX_STEPS}>
      Add a step
    </Button>
  );
  return (
    <>
      <ol className="flex flex-col gap-4 empty:hidden">
        {steps.map((step, index) => (
          <StepCard key={step.id} {...props} step={step} index={index} />
        ))}
      </ol>
      {steps.length === 0 && (
        <p className="text-muted">Steps run in order, and each works on what the last one left.</p>
      )}
      <Menu trigger={addButton} align="start">
        {BLANK_STEPS.map((blank) => (
          <MenuItem key={nameOf(blank)} onSelect={() => onChange([...steps, copyOf(blank)])}>
            {createElement(iconOf(blank), { className: 'text-muted' })}
            {nameOf(blank)}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
