// An automation while it is being edited, when it need not be valid.
import { useState } from 'react';
import type { z } from 'zod';
import type { Step } from '#core/automations/steps.ts';
import { TEMPLATES, withoutModelSteps } from '#core/automations/templates.ts';
import { isSame } from '#core/edits/edits-between.ts';
import type { AutomationSettings } from '#core/records/automation.ts';
import { tabStorage } from '#web/shared/lib/browser-storage.ts';
import { copyOf } from '../new-steps.ts';

export interface Draft extends AutomationSettings {
  /** Of the stored automation that it was made from. */
  version?: number;
  deleted_folder?: string;
}

export function newDraft(templateKey: string, hasModel: boolean): Draft {
  const { name = '', description = '', steps = [] } = TEMPLATES.get(templateKey) ?? {};
  const triggers: Draft['triggers'] = ['completed'];
  const usable = hasModel ? steps : withoutModelSteps(steps);
  return { name, description, folder_id: null, triggers, enabled: true, steps: usable.map(copyOf) };
}

/** Without the rows of a glossary that were left empty. */
export function tidied(steps: readonly Step[]): Step[] {
  return steps.map((step) =>
    step.type === 'glossary'
      ? { ...step, entries: step.entries.filter(({ find, replace }) => (find + replace).trim()) }
      : step,
  );
}

/** The first problem whose place is exactly, or for a step anywhere inside, this path. */
export function problemAt(
  error: z.ZodError | undefined,
  ...path: [field: keyof Draft] | ['steps', number]
): string | undefined {
  return error?.issues.find((issue) => issue.path[0] === path[0] && issue.path[1] === path[1])
    ?.message;
}

/** Only what was changed is kept, so that saving it undoes nothing that was done elsewhere. */
interface Changes {
  fields: Partial<Draft>;
  /** The stored automation, as it was at the first change. */
  base: Draft;
}

function readChanges(key: string): Changes | undefined {
  const text = tabStorage.get(key);
  if (text === undefined) return undefined;
  // Only this tab's own code wrote it, and no schema fits what is half filled in.
  const kept = JSON.parse(text) as Changes | Draft;
  if ('fields' in kept) return kept;
  // Release 0.1.0 kept the whole draft.
  const { enabled, version, ...fields } = kept;
  return { fields, base: kept };
}

function clashes({ fields, base }: Changes, stored: Draft): boolean {
  return (Object.keys(fields) as (keyof Draft)[]).some((name) => !isSame(base[name], stored[name]));
}

interface DraftState {
  /** Its version is out of date only if something that it changes was changed elsewhere too. */
  draft: Draft;
  isChanged: boolean;
  change: (fields: Partial<Draft>) => void;
  /** Goes back to what is stored. */
  forget: () => void;
}

/** Changes are kept in the tab until they are saved, so a visit to another screen loses none. */
export function useDraft(name: string, stored: Draft): DraftState {
  const key = `automation-draft.1.${name}`;
  const [changes, setChanges] = useState(() => readChanges(key));
  const { version } = changes && clashes(changes, stored) ? changes.base : stored;
  return {
    draft: { ...stored, ...changes?.fields, version },
    isChanged: changes !== undefined,
    change(fields) {
      const next = { fields: { ...changes?.fields, ...fields }, base: changes?.base ?? stored };
      setChanges(next);
      tabStorage.set(key, JSON.stringify(next));
    },
    forget() {
      setChanges(undefined);
      tabStorage.remove(key);
    },
  };
}
