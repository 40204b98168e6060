// What the web build, the stacks and the sitemap have to agree on about the public site.

export const CONVERTER_PATHS = [
  '/audio-to-text-converter',
  '/audio-to-srt-generator',
  '/audio-to-vtt-generator',
  '/mp3-to-srt-generator',
  '/mp3-to-vtt-generator',
  '/video-to-text-converter',
  '/video-to-srt-generator',
  '/video-to-vtt-generator',
  '/mp4-to-srt-generator',
  '/mp4-to-vtt-generator',
  '/generate-srt-file',
  '/generate-vtt-file',
] as const;

// prettier-ignore
const SOURCE_FORMATS = [
  'mp4', 'mp4a', 'mp3', 'aac', 'wav', 'wma', 'mpeg', 'mts', 'ts', '3gp', 'mov',
  'quicktime', 'mkv', 'webm', 'avi', 'divx', 'vob', 'ogg', 'opus', 'flac', 'aiff', 'alac',
] as const;

export const FORMAT_PATHS = SOURCE_FORMATS.map((format) => `/convert-${format}-to-text` as const);

export const LANDING_PATHS = [...CONVERTER_PATHS, ...FORMAT_PATHS];
export type LandingPath = (typeof LANDING_PATHS)[number];

/** The pages that are written as HTML when the web app is built. */
export const FIXED_PATHS = [
  '/',
  '/features',
  '/pricing',
  '/reviews',
  '/faq',
  '/contact',
  '/blog',
  '/privacypolicy',
  '/termsofuse',
  ...LANDING_PATHS,
];

/** Where a fixed page's HTML is, among the site's files. */
export function pageFileOf(path: string): string {
  return `/pages${path === '/' ? '/home' : path}.html`;
}

/** Stands for the site's address in the built files. Deploying or serving them fills it in. */
export const ADDRESS_PLACEHOLDER = 'https://site.invalid';

export const BLOG_IMAGES_PATH = '/blog-images';

/** Addresses outside `/api` that the API answers, each at the same path under `/api`. */
export const API_FILE_PATTERNS = ['/robots.txt', '/sitemap.xml', `${BLOG_IMAGES_PATH}/*`];
