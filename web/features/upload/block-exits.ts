// The ways out of a page that the router doesn't see.
import { isTyping } from '#web/shared/lib/keyboard.ts';

const TRANSCRIPT_PATH = /^\/(transcript|caption-editor|video)\//;

function isHistoryShortcut(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || isTyping(event)) return false;
  return event.key === 'Backspace' || (event.altKey && /^Arrow(Left|Right)$/.test(event.key));
}

function isOtherScreen(address: string | URL): boolean {
  const { protocol, origin, pathname } = new URL(address, location.href);
  const isOurs = protocol === location.protocol && origin === location.origin;
  return isOurs && pathname !== location.pathname;
}

/** The link that a click would follow to another screen in this tab. */
function exitLinkOf(event: MouseEvent): HTMLAnchorElement | undefined {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return undefined;
  const link = event.target instanceof Element ? event.target.closest('a[href]') : null;
  if (!(link instanceof HTMLAnchorElement)) return undefined;
  const staysHere = link.target === '_blank' || link.hasAttribute('download');
  return !staysHere && isOtherScreen(link.href) ? link : undefined;
}

function guardHistory(method: 'pushState' | 'replaceState', onBlocked: () => void): () => void {
  const original = history[method].bind(history);
  history[method] = (state, unused, address) => {
    if (address && isOtherScreen(address)) onBlocked();
    else original(state, unused, address);
  };
  // Without the page's own property, the prototype's method shows through again.
  return () => Reflect.deleteProperty(history, method);
}

/** Blocks them until the function that it returns is called. A transcript opens in a new tab. */
export function blockExits(onBlocked: () => void): () => void {
  function onKeyDown(event: KeyboardEvent): void {
    if (!isHistoryShortcut(event)) return;
    event.preventDefault();
    onBlocked();
  }
  function onClick(event: MouseEvent): void {
    const link = exitLinkOf(event);
    if (!link) return;
    event.preventDefault();
    if (TRANSCRIPT_PATH.test(link.pathname)) window.open(link.href, '_blank', 'noopener');
    else onBlocked();
  }

  const listening = new AbortController();
  const { signal } = listening;
  window.addEventListener('beforeunload', (event) => event.preventDefault(), { signal });
  window.addEventListener('keydown', onKeyDown, { signal });
  window.addEventListener('click', onClick, { signal, capture: true });
  const restorers = [guardHistory('pushState', onBlocked), guardHistory('replaceState', onBlocked)];

  return () => {
    listening.abort();
    for (const restore of restorers) restore();
  };
}
