import { clsx } from 'clsx';
import { createContext, type ReactNode, useContext, useLayoutEffect, useState } from 'react';
import { Link } from 'react-router-dom';
import { ThemeToggle } from '#web/shared/theme/theme-toggle.tsx';
import { Logo } from './logo.tsx';

interface PageFrameProps {
  /** Where the logo leads. */
  home: string;
  /** Comes after the logo. */
  navigation?: ReactNode;
  actions?: ReactNode;
  footer?: ReactNode;
  children: ReactNode;
}

// With `:has()` on the frame in place of this, each key that is typed would restyle the whole page.
const SetFillsWindow = createContext<((fills: boolean) => void) | undefined>(undefined);

/** For a screen that has a bar of its own, and scrolls only within itself. */
export function useFillsWindow(): void {
  const setFillsWindow = useContext(SetFillsWindow);
  useLayoutEffect(() => {
    setFillsWindow?.(true);
    return () => setFillsWindow?.(false);
  }, [setFillsWindow]);
}

/** The top bar and the main landmark that every page has. */
export function PageFrame(props: PageFrameProps): ReactNode {
  const { home, navigation, actions, footer, children } = props;
  const [fillsWindow, setFillsWindow] = useState(false);
  return (
    <div className={clsx('flex min-h-dvh flex-col', fillsWindow && 'h-dvh')}>
      {/* A recording is never out of sight. */}
      <header
        className={clsx('border-b bg-surface', fillsWindow && 'not-has-data-recording:hidden')}
      >
        <div className="page-width flex h-14 items-center gap-1.5">
          {navigation && (
            <a href="#content" className="link not-focus:sr-only focus:me-4">
              Skip to the content
            </a>
          )}
          <Link to={home} className="shrink-0 rounded-lg">
            <Logo />
          </Link>
          <div className="min-w-0 flex-1">{navigation}</div>
          <ThemeToggle />
          {actions}
        </div>
      </header>
      <main id="content" className="flex min-h-0 flex-1 flex-col">
        <SetFillsWindow value={setFillsWindow}>{children}</SetFillsWindow>
      </main>
      {footer}
    </div>
  );
}
