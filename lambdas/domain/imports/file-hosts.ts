// A share link leads to a page about a file. These are the addresses of the file itself.
import { splitFileName } from '#core/files/names.ts';
import type { LinkedFile } from '#core/records/link-preview.ts';
import { OutboundError } from '../outbound/errors.ts';

export interface Source {
  platform: LinkedFile['platform'];
  url: URL;
}

const DROPBOX_HOSTS = ['dropbox.com', 'www.dropbox.com'];
const DRIVE_HOSTS = ['drive.google.com', 'docs.google.com', 'drive.usercontent.google.com'];

function folderRefusal(): OutboundError {
  return new OutboundError('This link leads to a folder. Share a single file instead.');
}

function fromDropbox(link: URL): URL {
  const isInFolder = /^\/(sh|scl\/fo)\//.test(link.pathname);
  if (isInFolder && !splitFileName(link.pathname).extension) throw folderRefusal();

  const url = new URL(link);
  url.searchParams.delete('raw');
  url.searchParams.set('dl', '1');
  return url;
}

function fromDrive({ pathname, searchParams }: URL): URL {
  if (pathname.includes('/folders/')) throw folderRefusal();
  const id = /^\/file\/(?:u\/\d+\/)?d\/([\w-]+)/.exec(pathname)?.[1] ?? searchParams.get('id');
  if (!id) throw new OutboundError("This Google link doesn't lead to an audio or video file.");

  const url = new URL('https://drive.usercontent.google.com/download');
  // `confirm` passes the page which says that a large file wasn't scanned for viruses.
  url.search = new URLSearchParams({ id, export: 'download', confirm: 't' }).toString();
  const resourceKey = searchParams.get('resourcekey');
  if (resourceKey) url.searchParams.set('resourcekey', resourceKey);
  return url;
}

export function sourceOf(link: string): Source {
  const url = new URL(link);
  if (DROPBOX_HOSTS.includes(url.hostname)) return { platform: 'dropbox', url: fromDropbox(url) };
  if (DRIVE_HOSTS.includes(url.hostname)) return { platform: 'google-drive', url: fromDrive(url) };
  return { platform: 'direct', url };
}

/** For a link that gave a web page, which is also how these services refuse a stranger. */
export function pageRefusal({ platform }: Source): OutboundError {
  const messages = {
    direct: 'This link leads to a web page. Give the link to a media file or a podcast feed.',
    dropbox: 'Dropbox did not give the file. Let anyone with the link download it.',
    'google-drive':
      'Google Drive did not give the file. Set its general access to “Anyone with the link”.',
  };
  return new OutboundError(messages[platform]);
}
