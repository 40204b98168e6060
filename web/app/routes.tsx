import type { RouteObject } from 'react-router-dom';
import { LANDING_PATHS } from '#core/deployment/site.ts';
import { type LazyScreen, lazyScreen, type LoadScreen } from './lazy-screen.tsx';
import { PlainLayout, SiteLayout } from './public-layouts.tsx';
import { RootLayout } from './root-layout.tsx';
import { RouteError } from './route-error.tsx';
import { WORKFLOW_SCREENS } from './workflow-screens.ts';

function screensOf(loaders: Record<string, LoadScreen>): Map<string, LazyScreen> {
  return new Map(Object.entries(loaders).map(([path, load]) => [path, lazyScreen(load)]));
}

const loadLanding: LoadScreen = () => import('#web/routes/landing.tsx');

const SITE_SCREENS = screensOf({
  '/': () => import('#web/routes/home.tsx'),
  '/features': () => import('#web/routes/features.tsx'),
  '/pricing': () => import('#web/routes/pricing.tsx'),
  '/reviews': () => import('#web/routes/reviews.tsx'),
  '/faq': () => import('#web/routes/faq.tsx'),
  '/contact': () => import('#web/routes/contact.tsx'),
  '/privacypolicy': () => import('#web/routes/privacy-policy.tsx'),
  '/termsofuse': () => import('#web/routes/terms-of-use.tsx'),
  '/blog': () => import('#web/routes/blog.tsx'),
  '/blog/:slug': () => import('#web/routes/blog-post.tsx'),
  ...Object.fromEntries(LANDING_PATHS.map((path) => [path, loadLanding])),
  '*': () => import('#web/routes/not-found.tsx'),
});

const PLAIN_SCREENS = screensOf({
  '/signup': () => import('#web/routes/sign-up.tsx'),
  '/signin': () => import('#web/routes/sign-in.tsx'),
  '/auth': () => import('#web/routes/auth.tsx'),
  '/forgot-password': () => import('#web/routes/forgot-password.tsx'),
  '/reset-password': () => import('#web/routes/reset-password.tsx'),
  '/new-password/:userId/:token': () => import('#web/routes/new-password.tsx'),
  '/share/:token': () => import('#web/routes/share.tsx'),
  '/invitation/:token': () => import('#web/routes/invitation.tsx'),
});

const SIGNED_IN_SCREENS = screensOf({
  ...WORKFLOW_SCREENS,
  '/dashboard': () => import('#web/routes/dashboard.tsx'),
  '/marks': () => import('#web/routes/marks.tsx'),
  '/account-settings': () => import('#web/routes/account-settings.tsx'),
  '/accountsettings': () => import('#web/routes/account-settings.tsx'),
  '/credit-history': () => import('#web/routes/credit-history.tsx'),
  '/admin': () => import('#web/routes/admin.tsx'),
  '/blog-editor': () => import('#web/routes/blog-editor.tsx'),
  '/blog/new': () => import('#web/routes/blog-editor.tsx'),
  '/transcript/:id': () => import('#web/routes/transcript.tsx'),
  '/transcript/:id/print': () => import('#web/routes/print.tsx'),
  '/caption-editor/:id': () => import('#web/routes/caption-editor.tsx'),
  '/video/:id': () => import('#web/routes/video.tsx'),
});

/** Each screen has its own error boundary, so a fault in one leaves the layout and uploads alive. */
function routesOf(screens: Map<string, LazyScreen>): RouteObject[] {
  return [...screens].map(([path, Component]) => ({ path, Component, ErrorBoundary: RouteError }));
}

export const routes: RouteObject[] = [
  {
    Component: RootLayout,
    ErrorBoundary: RouteError,
    children: [
      { Component: SiteLayout, children: routesOf(SITE_SCREENS) },
      { Component: PlainLayout, children: routesOf(PLAIN_SCREENS) },
      {
        Component: lazyScreen(() => import('./signed-in-layout.tsx')),
        children: routesOf(SIGNED_IN_SCREENS),
      },
    ],
  },
];

/** Loads a fixed page's screen, so that it can be prerendered or hydrated in one pass. */
export async function preloadFixedPage(path: string): Promise<void> {
  const screen = SITE_SCREENS.get(path);
  if (!screen) throw new Error(`The fixed page ${path} has no screen.`);
  await screen.preload();
}
