import { type ReactNode, useState } from 'react';
import { NEVER, PLANS } from '#core/plans/catalogue.ts';
import { PlanType } from '#core/plans/limits.ts';
import { messageOf } from '#web/shared/lib/errors.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { Dialog, DialogActions, DialogForm } from '#web/shared/ui/dialog.tsx';
import { SelectField, TextField } from '#web/shared/ui/fields.tsx';
import { useAdminChange } from './queries.ts';

export interface Grantee {
  userId: string;
  email: string;
  plan: PlanType;
  /** Of the plan that they have now. */
  planEnd?: string | null;
}

/** As a date field has it, by this browser's clock. */
function lastDayOf(planEnd: string | null | undefined): string {
  if (!planEnd || planEnd === NEVER) return '';
  const end = new Date(planEnd);
  return new Date(end.getTime() - end.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function GrantDialog({ to, onClose }: { to: Grantee; onClose: () => void }): ReactNode {
  const [plan, setPlan] = useState(to.plan);
  const [lastDay, setLastDay] = useState(lastDayOf(to.planEnd));
  const grant = useAdminChange('grantPlan', { success: 'Plan set' });

  function submit(): void {
    const ends = lastDay !== '' && plan !== 'free';
    const end = (lastDay === lastDayOf(to.planEnd) && to.planEnd) || `${lastDay}T23:59:59`;
    const plan_end = ends ? new Date(end).toISOString() : undefined;
    grant.mutate({ userId: to.userId, plan_type: plan, plan_end }, { onSuccess: onClose });
  }

  return (
    <Dialog narrow title="Set the plan" description={to.email} onClose={onClose}>
      <DialogForm onSubmit={submit}>
        <SelectField
          label="Plan"
          value={plan}
          onChange={({ target }) => setPlan(PlanType.parse(target.value))}
        >
          {PlanType.options.map((option) => (
            <option key={option} value={option}>
              {PLANS[option].name}
            </option>
          ))}
        </SelectField>
        {plan !== 'free' && (
          <TextField
            label="Last day"
            hint="Left empty, the plan never ends."
            type="date"
            max="9998-12-31"
            value={lastDay}
            onChange={({ target }) => setLastDay(target.value)}
          />
        )}
        {grant.error && <Callout tone="danger">{messageOf(grant.error)}</Callout>}
        <DialogActions>
          <Button type="submit" variant="primary" busy={grant.isPending}>
            Set plan
          </Button>
        </DialogActions>
      </DialogForm>
    </Dialog>
  );
}
