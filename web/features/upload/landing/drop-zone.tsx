import { Upload } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { formatBytes } from '#core/files/sizes.ts';
import type { ExportFormat } from '#core/formats/catalogue.ts';
import { dailyLimitOf, type UploadLimits } from '#core/plans/limits.ts';
import { describeFileLimits } from '#web/product/uploads/admission.ts';
import { useAuth } from '#web/shared/auth/auth-provider.tsx';
import { afterSignInGoTo } from '#web/shared/auth/return-to.ts';
import { countOf } from '#web/shared/lib/format.ts';
import { useIsHydrated } from '#web/shared/lib/use-is-hydrated.ts';
import { usePlanLimits } from '#web/shared/site/queries.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { DropAnywhere } from '../drop-anywhere.tsx';
import { type Obstacle, obstacleTo } from './obstacle.ts';
import { leaveWaiting, type WaitingFiles } from './waiting-files.ts';

type Choice = Pick<WaitingFiles, 'files' | 'inputMethod'>;

function describeFreePlan(free: UploadLimits): string {
  const daily = countOf(dailyLimitOf(free) ?? 0, 'file');
  return `Free for ${daily} a day, each up to ${describeFileLimits(free)}.`;
}

function ObstacleNotice(props: { obstacle: Obstacle; onSignIn: () => void }): ReactNode {
  const { obstacle, onSignIn } = props;
  const name = <bdi className="font-semibold">{obstacle.file.name}</bdi>;
  if (obstacle.is === 'empty') return <Callout tone="danger">{name} is empty.</Callout>;

  const limit = formatBytes(obstacle.limitBytes);
  if (obstacle.is === 'too-large') {
    return (
      <Callout tone="danger">
        {name} is over {limit}, the most that any plan takes. Export only its sound, or split it.
      </Callout>
    );
  }
  return (
    <div role="alert">
      <Callout tone="warning">
        {name} is over the Free plan’s {limit}.{' '}
        <Link to="/pricing" className="font-medium underline">
          See the plans
        </Link>
        , or if you have a paid one,{' '}
        <button type="button" className="font-medium underline" onClick={onSignIn}>
          sign in to upload it
        </button>
        .
      </Callout>
    </div>
  );
}

interface DropZoneProps {
  /** As in "Drop an MP3 here". */
  takes: string;
  format: ExportFormat;
}

/** Takes a visitor's files, and sends the visitor on to the dashboard, where they upload. */
export function DropZone({ takes, format }: DropZoneProps): ReactNode {
  const isVisitor = useAuth().status === 'signed-out';
  const isHydrated = useIsHydrated();
  const { limits } = usePlanLimits();
  const navigate = useNavigate();
  const picker = useRef<HTMLInputElement>(null);
  const [held, setHeld] = useState<{ choice: Choice; obstacle: Obstacle }>();
  const [isLeaving, setLeaving] = useState(false);

  async function goOn(choice: Choice, wayIn: '/signup' | '/signin'): Promise<void> {
    setLeaving(true);
    await leaveWaiting({ ...choice, format }, { store: isVisitor });
    if (isVisitor) afterSignInGoTo('/dashboard');
    await navigate(isVisitor ? wayIn : '/dashboard');
  }

  function choose(choice: Choice): void {
    if (choice.files.length === 0) return;
    const obstacle = obstacleTo(choice.files, limits, isVisitor);
    setHeld(obstacle && { choice, obstacle });
    if (!obstacle) void goOn(choice, '/signup');
  }

  return (
    <div className="mx-auto flex max-w-2xl flex-col gap-3">
      <div className="flex flex-col items-center rounded-2xl border-2 border-dashed border-line-strong bg-surface px-5 py-10 text-center shadow-card">
        <span className="grid size-12 place-items-center rounded-2xl bg-accent-soft text-accent">
          <Upload className="size-6" />
        </span>
        <p className="mt-4 text-lg font-semibold tracking-tight">{`Drop ${takes} here`}</p>
        <p className="mt-1 text-balance text-muted">
          {isVisitor ? 'It stays on your device until you have signed in.' : 'It uploads at once.'}
        </p>
        <Button
          variant="primary"
          size="large"
          className="mt-6"
          busy={isLeaving}
          disabled={!isHydrated}
          onClick={() => picker.current?.click()}
        >
          Choose a file
        </Button>
        <p className="mt-5 min-h-10 text-xs leading-5 text-balance text-muted sm:min-h-5">
          {limits && describeFreePlan(limits.free)}
        </p>
      </div>
      {held && (
        <ObstacleNotice
          obstacle={held.obstacle}
          onSignIn={() => void goOn(held.choice, '/signin')}
        />
      )}
      {/* No `accept`: the server judges a file by its content, whatever its name. */}
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          choose({ files: [...(target.files ?? [])], inputMethod: 'picker' });
          target.value = '';
        }}
      />
      <DropAnywhere onDrop={(files) => choose({ files, inputMethod: 'drop' })} />
    </div>
  );
}
