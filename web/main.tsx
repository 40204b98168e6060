import { registerShareWorker } from './app/share-worker.ts';
import './app/zod-without-eval.ts';
import './styles.css';
import { startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { createBrowserRouter } from 'react-router-dom';
import { App } from './app/app.tsx';
import { preloadFixedPage, routes } from './app/routes.tsx';
import { withoutTrailingSlash } from './shared/site/address.ts';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element.');

// The share sheet may post as soon as the app is installed, from whichever page that was done.
window.addEventListener('load', registerShareWorker);

const app = <App router={createBrowserRouter(routes)} />;
const path = withoutTrailingSlash(window.location.pathname);

if (root.dataset.prerendered === path) {
  preloadFixedPage(path).then(
    // As a transition, the work is done in slices, and the page stays responsive meanwhile.
    () => startTransition(() => void hydrateRoot(root, app)),
    // Rendering asks for the screen again, and knows what to do about a missing chunk.
    () => createRoot(root).render(app),
  );
} else {
  createRoot(root).render(app);
}
