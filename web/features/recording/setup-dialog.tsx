import { useMutation, useQuery } from '@tanstack/react-query';
import { AppWindow, type LucideIcon, Mic } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { limiterOf } from '#core/plans/limits.ts';
import { describeFileLimits } from '#web/product/uploads/admission.ts';
import { useUsage } from '#web/product/usage/usage-provider.tsx';
import { messageOf } from '#web/shared/lib/errors.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { Dialog, DialogActions } from '#web/shared/ui/dialog.tsx';
import { SelectField } from '#web/shared/ui/fields.tsx';
import {
  canRecordTab,
  closeInputs,
  type Inputs,
  listMicrophones,
  openInputs,
  recordingProblem,
} from './capture/inputs.ts';
import { useRecordingProblem } from './use-recording-problem.ts';

interface SourceProps {
  icon: LucideIcon;
  title: string;
  hint: string;
  checked: boolean;
  onChoose: () => void;
}

function Source({ icon: Icon, title, hint, checked, onChoose }: SourceProps): ReactNode {
  return (
    <label className="flex cursor-pointer gap-3 rounded-xl border border-line-strong p-3.5 has-checked:border-brand has-checked:bg-accent-soft">
      <Icon className="mt-0.5 text-accent" />
      <span className="flex-1">
        <span className="block font-medium">{title}</span>
        <span className="mt-0.5 block text-xs leading-5 text-muted">{hint}</span>
      </span>
      <input
        type="radio"
        name="source"
        className="mt-0.5 size-4 accent-action"
        checked={checked}
        onChange={onChoose}
      />
    </label>
  );
}

interface SetupDialogProps {
  onReady: (inputs: Inputs) => void;
  onClose: () => void;
}

export function SetupDialog({ onReady, onClose }: SetupDialogProps): ReactNode {
  const { usage } = useUsage();
  const refusal = useRecordingProblem({ size: 1, duration: 0 });
  const [withTab, setWithTab] = useState(false);
  const [microphoneId, setMicrophoneId] = useState<string>();
  const { data: microphones = [] } = useQuery({
    queryKey: ['microphones'],
    queryFn: listMicrophones,
  });

  // The dialog can be closed while the browser is still asking for permission.
  const isOpen = useRef(false);
  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);
  const start = useMutation({
    mutationFn: async () => {
      const inputs = await openInputs({ withTab, microphoneId });
      if (isOpen.current) onReady(inputs);
      else closeInputs(inputs);
    },
  });

  const unsupported = recordingProblem();
  const problem = unsupported ?? (start.error && messageOf(start.error));
  const limits =
    usage && ` ${limiterOf(usage.limits)} transcribes up to ${describeFileLimits(usage.limits)}.`;
  return (
    <Dialog
      title="New recording"
      description={`It is saved in this browser as you go.${limits ?? ''}`}
      onClose={onClose}
    >
      {canRecordTab() && (
        <div role="radiogroup" aria-label="What to record" className="grid gap-3 sm:grid-cols-2">
          <Source
            icon={Mic}
            title="Microphone"
            hint="A memo, an interview or a meeting in the room."
            checked={!withTab}
            onChoose={() => setWithTab(false)}
          />
          <Source
            icon={AppWindow}
            title="Tab and microphone"
            hint="A call or a talk in another tab, with your voice."
            checked={withTab}
            onChoose={() => setWithTab(true)}
          />
        </div>
      )}
      {microphones.length > 1 && (
        <SelectField
          label="Input device"
          value={microphoneId}
          onChange={({ target }) => setMicrophoneId(target.value)}
        >
          {microphones.map(({ deviceId, label }) => (
            <option key={deviceId} value={deviceId}>
              {label}
            </option>
          ))}
        </SelectField>
      )}
      {refusal && (
        <Callout tone="warning">
          You can record and download, but your plan has no room for another transcription now.
        </Callout>
      )}
      {problem && <Callout tone="danger">{problem}</Callout>}
      <DialogActions>
        <Button
          variant="primary"
          autoFocus
          icon={<Mic />}
          busy={start.isPending}
          disabled={unsupported !== undefined}
          onClick={() => start.mutate()}
        >
          Start recording
        </Button>
      </DialogActions>
    </Dialog>
  );
}
