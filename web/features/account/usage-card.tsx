import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatBytes } from '#core/files/sizes.ts';
import { dailyLimitOf, isPlan } from '#core/plans/limits.ts';
import { timeUntilReset } from '#core/plans/quota-day.ts';
import { useUsage } from '#web/product/usage/usage-provider.tsx';
import { useNow } from '#web/shared/lib/use-now.ts';
import { useSiteFact } from '#web/shared/site/site-state.ts';
import { ProgressBar, type ProgressTone } from '#web/shared/ui/progress-bar.tsx';
import { Skeleton } from '#web/shared/ui/skeleton.tsx';

const CLOCK_TICK_MS = 20_000;
const NEARLY_FULL_PERCENT = 80;

function toneOf(percent: number): ProgressTone {
  if (percent >= 100) return 'danger';
  return percent >= NEARLY_FULL_PERCENT ? 'warning' : 'brand';
}

interface MeterProps {
  label: string;
  figure: string;
  used: number;
  limit: number | null;
  note?: string;
}

function Meter({ label, figure, used, limit, note }: MeterProps): ReactNode {
  const percent = limit ? (100 * used) / limit : 100;
  return (
    <div className="flex flex-col gap-1.5 text-xs">
      <div className="flex flex-wrap justify-between gap-x-2">
        <span className="font-medium">{label}</span>
        <span className="text-muted tabular-nums">{figure}</span>
      </div>
      {limit !== null && (
        <ProgressBar role="meter" label={label} percent={percent} tone={toneOf(percent)} />
      )}
      {note && <span className="text-muted">{note}</span>}
    </div>
  );
}

export function UsageMeters(): ReactNode {
  const { usage, limits, isLoading } = useUsage();
  const now = useNow(CLOCK_TICK_MS);
  if (isLoading) return <Skeleton className="h-24 rounded-lg" />;

  const count = usage?.count ?? 0;
  const dailyLimit = usage?.isUnlimited ? null : dailyLimitOf(limits);
  const storedBytes = usage ? usage.storage_used_bytes + usage.storage_reserved_bytes : 0;
  return (
    <div className="grid gap-4">
      <Meter
        label="Files today"
        figure={dailyLimit === null ? `${count}, no limit` : `${count} of ${dailyLimit}`}
        used={count}
        limit={dailyLimit}
        note={dailyLimit === null ? undefined : `Resets in ${timeUntilReset(now)}`}
      />
      <Meter
        label="Storage"
        figure={`${formatBytes(storedBytes)} of ${formatBytes(limits.storage_bytes)}`}
        used={storedBytes}
        limit={limits.storage_bytes}
      />
      {usage && limits.monthly_audio_hours !== null && (
        <Meter
          label="Audio this month"
          figure={`${usage.audio_hours_this_month.toFixed(1)} of ${limits.monthly_audio_hours} hours`}
          used={usage.audio_hours_this_month}
          limit={limits.monthly_audio_hours}
        />
      )}
      {!usage && (
        <p className="text-xs text-warning-ink">
          Your usage could not be loaded, so these figures are defaults.
        </p>
      )}
    </div>
  );
}

export function UsageCard(): ReactNode {
  const { limits, isLoading, isOwners } = useUsage();
  if (useSiteFact('isPrivate') || !isPlan(limits)) return null;
  if (isLoading) return <Skeleton className="h-40 rounded-xl" />;
  return (
    <section aria-label="Usage" className="grid gap-4 card p-4">
      <div className="flex items-baseline justify-between gap-2">
        <h2 className="font-semibold">
          <span className="capitalize">{limits.plan_type}</span> plan
        </h2>
        {isOwners ? (
          <p className="text-xs text-muted">The owner's</p>
        ) : (
          <Link to="/account-settings" className="text-xs link">
            Manage
          </Link>
        )}
      </div>
      <UsageMeters />
    </section>
  );
}
