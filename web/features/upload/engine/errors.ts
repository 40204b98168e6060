import { DISK_FULL, DISK_FULL_CODE } from '#core/deployment/disk-full.ts';

export const UPLOAD_MESSAGES = {
  network:
    'Network connection issue prevented upload. Please check your internet connection and try again.',
  cut: 'Network error during upload',
  timedOut: 'Upload timed out - check your internet connection',
  unsigned: 'Failed to create signed upload URL',
  noETag: "Storage sent no ETag for a part. Check that the bucket's CORS rules expose that header.",
  unreadable: 'The file can no longer be read. Was it moved or changed?',
  cancelled: 'Upload cancelled by user',
  unknown: 'Upload failed',
};

/** What is said when the session can't be renewed, by when that was found out. */
export const SESSION_MESSAGES = {
  atStart: 'Failed to authenticate. Please log in and try again.',
  midway: 'Session expired and could not be refreshed. Please log in again and try uploading.',
  afterRefusal:
    'Upload session expired and could not be renewed. Please log in again and try uploading.',
  forAll: 'Session expired and could not be refreshed',
};

/** Storage answered, but didn't take the part. */
export class PartRefused extends Error {
  override readonly name = 'PartRefused';

  constructor(
    readonly status: number,
    statusText: string,
    /** S3's name for the error. */
    readonly code = '',
  ) {
    // HTTP/2 has no status text.
    const reason = code === DISK_FULL_CODE ? DISK_FULL : statusText || code;
    super(`Upload failed (${status}): ${reason}`);
  }
}

/** Ends every upload. Their parts stay on the server, to be resumed after signing in. */
export class SessionLost extends Error {
  override readonly name = 'SessionLost';
}

/** The user called the upload off, in this tab or somewhere else. */
export class UploadCancelled extends Error {
  override readonly name = 'UploadCancelled';

  constructor() {
    super(UPLOAD_MESSAGES.cancelled);
  }
}
