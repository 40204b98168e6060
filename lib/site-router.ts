import { ApiError } from '#core/api/errors.ts';
import { asOpenAiError } from '#core/audio-api/errors.ts';
import {
  AUDIO_API_PATH,
  FORM_BYTES,
  MAX_FILE_BYTES_ON_AWS,
  tooLargeMessage,
} from '#core/audio-api/limits.ts';
import { API_FILE_PATTERNS, FIXED_PATHS, pageFileOf } from '#core/deployment/site.ts';
import { type DeploySettings, privacySetting } from './settings.ts';

const PAGE_FILES = Object.fromEntries(FIXED_PATHS.map((path) => [path, pageFileOf(path)]));
const API_PREFIXES = API_FILE_PATTERNS.map((pattern) => pattern.replace('*', ''));

/** Lambda's own refusal of a large body wouldn't say what to do instead. */
const TOO_LARGE = {
  statusCode: 413,
  headers: { 'content-type': { value: 'application/json' } },
  body: JSON.stringify(
    asOpenAiError(new ApiError('FILE_TOO_LARGE', tooLargeMessage(MAX_FILE_BYTES_ON_AWS))).body,
  ),
};

/**
 * A CloudFront Function, which the local runtime runs too. A fixed page gets its own HTML, except
 * on a private site. Any other path whose last part has no dot is one of the app's routes.
 * CloudFront's own error pages won't do for those: they would also replace the API's.
 */
export function siteRouter(settings: DeploySettings): string {
  return `
var PRIVATE_SITE = ${JSON.stringify(privacySetting(settings).PRIVATE_SITE)};
var PAGE_FILES = ${JSON.stringify(PAGE_FILES)};
var API_PREFIXES = ${JSON.stringify(API_PREFIXES)};
var TOO_LARGE = ${JSON.stringify(TOO_LARGE)};

function route(uri) {
  if (API_PREFIXES.some((prefix) => uri.startsWith(prefix))) return '/api' + uri;
  if (PRIVATE_SITE && uri.startsWith('/pages/')) return '/index.html';
  var path = uri.length > 1 && uri.endsWith('/') ? uri.slice(0, -1) : uri;
  if (!PRIVATE_SITE && PAGE_FILES.hasOwnProperty(path)) return PAGE_FILES[path];
  var lastPart = uri.slice(uri.lastIndexOf('/') + 1);
  return lastPart.includes('.') ? uri : '/index.html';
}

function handler(event) {
  var request = event.request;
  if (request.uri.startsWith('${AUDIO_API_PATH}/')) {
    var length = request.headers['content-length'];
    return length && Number(length.value) > ${MAX_FILE_BYTES_ON_AWS + FORM_BYTES} ? TOO_LARGE : request;
  }
  request.uri = route(request.uri);
  return request;
}
`;
}
