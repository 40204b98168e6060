import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { siteAddress } from '#lambdas/runtime/parameters.ts';
import { isPrivate } from '#lambdas/store/app-config.ts';

const FRESH_SECONDS = 300;

const SIGNED_IN_PATHS = [
  '/account-settings',
  '/accountsettings',
  '/admin',
  '/automation',
  '/blog-editor',
  '/caption-editor/',
  '/credit-history',
  '/dashboard',
  '/integrations',
  '/marks',
  '/transcript/',
  '/video/',
];

export const getRobots: Handler<'getRobots'> = async ({ runtime }) => {
  const rules = (await isPrivate(runtime))
    ? ['Disallow: /']
    : [
        ...SIGNED_IN_PATHS.map((path) => `Disallow: ${path}`),
        '',
        `Sitemap: ${await siteAddress(runtime)}/sitemap.xml`,
      ];
  return {
    contentType: 'text/plain; charset=utf-8',
    base64: Buffer.from(['User-agent: *', ...rules, ''].join('\n')).toString('base64'),
    maxAgeSeconds: FRESH_SECONDS,
  };
};
