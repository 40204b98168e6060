// Visitors load this too, so it does without the API client and its schemas.
import { useEffect, useSyncExternalStore } from 'react';
import { createStore } from '#web/shared/lib/store.ts';

const CHECK_EVERY_MS = 60_000;

interface SiteState {
  /** The admin's message while maintenance is on, which may be empty. */
  maintenanceNotice?: string;
  isPrivate?: boolean;
  /** On a private site, whoever signs up now becomes its admin. */
  needsFirstAccount?: boolean;
  /** False until the server has answered, or failed to. */
  isKnown: boolean;
}

const UNKNOWN: SiteState = { isKnown: false };
const state = createStore(UNKNOWN);

async function fetchSiteState(): Promise<SiteState> {
  const response = await fetch('/api/app-config');
  const { config } = (await response.json()) as { config: { key: string; value: unknown }[] };
  const rows = new Map(config.map(({ key, value }) => [key, value]));
  const notice = String(rows.get('maintenance_message'));
  return {
    maintenanceNotice: rows.get('maintenance_mode') ? notice : undefined,
    isPrivate: rows.get('private_site') === true,
    needsFirstAccount: rows.get('needs_first_account') === true,
    isKnown: true,
  };
}

/** A failure changes nothing: the screens have their own errors for a server that is down. */
export async function checkSiteState(): Promise<void> {
  const next = await fetchSiteState().catch(() => ({ ...state.get(), isKnown: true }));
  if (JSON.stringify(next) !== JSON.stringify(state.get())) state.set(next);
}

/** Renders again only when the fact that is asked for changes. */
export function useSiteFact<Name extends keyof SiteState>(name: Name): SiteState[Name] {
  return useSyncExternalStore(
    state.subscribe,
    () => state.get()[name],
    () => UNKNOWN[name],
  );
}

/** It also keeps the site's other facts fresh, so each layout uses it once. */
export function useMaintenanceNotice(): string | undefined {
  useEffect(() => {
    void checkSiteState();
    const timer = window.setInterval(() => void checkSiteState(), CHECK_EVERY_MS);
    return () => window.clearInterval(timer);
  }, []);
  return useSiteFact('maintenanceNotice');
}
