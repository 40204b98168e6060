import type { ReactNode } from 'react';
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

/** The top bar and the main landmark that every page has. */
export function PageFrame(props: PageFrameProps): ReactNode {
  const { home, navigation, actions, footer, children } = props;
  return (
    <div className="group/page flex min-h-dvh flex-col has-data-fills-window:h-dvh">
      {/* A screen that fills the window has its own bar, but a recording is never out of sight. */}
      <header className="border-b bg-surface not-has-data-recording:group-has-data-fills-window/page:hidden">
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
        {children}
      </main>
      {footer}
    </div>
  );
}
