export const VIDEO_EXTENSIONS: readonly string[] = [
  ...['3g2', '3gp', 'asf', 'avi', 'divx', 'dv', 'flv', 'm2ts', 'm4v', 'mkv', 'mov', 'mp4', 'mpeg'],
  ...['mpg', 'mts', 'mxf', 'nut', 'ogv', 'qt', 'rm', 'rmvb', 'ts', 'vob', 'webm', 'wmv', 'wtv'],
];

/** Only these are taken for extensions, so that `Interview v1.2` stays whole. */
export const MEDIA_EXTENSIONS: readonly string[] = [
  ...['aac', 'ac3', 'aif', 'aifc', 'aiff', 'alac', 'amr', 'au', 'caf', 'dts', 'eac3', 'flac'],
  ...['m4a', 'm4b', 'mka', 'mp2', 'mp3', 'mp4a', 'mpga', 'oga', 'ogg', 'opus', 'ra', 'snd', 'sph'],
  ...['thd', 'tta', 'voc', 'w64', 'wav', 'weba', 'wma', 'wv'],
  ...VIDEO_EXTENSIONS,
];

export const MAX_FILE_NAME_LENGTH = 255;

/** Splits off a known media extension, in lower case. Any other name has the extension ''. */
export function splitFileName(fileName: string): { name: string; extension: string } {
  const dot = fileName.lastIndexOf('.');
  const extension = fileName.slice(dot + 1).toLowerCase();
  if (dot <= 0 || !MEDIA_EXTENSIONS.includes(extension)) return { name: fileName, extension: '' };
  return { name: fileName.slice(0, dot), extension };
}

const CONTENT_TYPES = new Map([
  ['webm', 'audio/webm'],
  ['mp4', 'audio/mp4'],
  ['m4a', 'audio/mp4'],
  ['aac', 'audio/aac'],
  ['wav', 'audio/wav'],
  ['ogg', 'audio/ogg'],
  ['opus', 'audio/opus'],
]);

/** The declared type without its codec parameters or, where there is none, the extension's. */
export function contentTypeOf(declared: string | undefined, extension: string): string {
  const type = declared?.split(';')[0]?.trim().toLowerCase() ?? '';
  if (/^[\w.+-]+\/[\w.+-]+$/.test(type)) return type;
  return CONTENT_TYPES.get(extension) ?? 'application/octet-stream';
}

/** The name of a download, which is never a path. A browser adapts the rest to its own system. */
export function downloadName(name: string, extension: string): string {
  const safe = name.replace(/[\p{Cc}/\\]/gu, '_').replace(/^\.+/, '_');
  return extension === '' ? safe : `${safe}.${extension}`;
}
