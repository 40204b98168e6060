/** Containers, by FFmpeg's names for them. */

/** Uncompressed sound is read in blocks of any size, so its last is always short. */
export const READ_IN_BLOCKS = ['aiff', 'au', 'nistsphere', 'voc', 'w64', 'wav'];

/** Broadcast and disc streams, whose clock may restart anywhere and which declare no length. */
export const RESTARTING_CLOCKS = ['mpeg', 'mpegts'];

/** These have one clock, and find a moment on it without reading what comes before. */
export const SEEKS_EXACTLY = ['avi', 'flac', 'matroska', 'mov', 'mxf', 'wav', 'w64'];

/** Those that hold their own media. Playlists, manifests and scripts are never parsed. */
export const FORMATS = [
  ...READ_IN_BLOCKS,
  ...RESTARTING_CLOCKS,
  ...['aac', 'ac3', 'amr', 'caf', 'dts', 'eac3', 'flac', 'loas', 'mp3', 'truehd', 'tta', 'wv'],
  ...['asf', 'avi', 'dv', 'flv', 'matroska', 'mov', 'mxf', 'nut', 'ogg', 'rm', 'wtv'],
];
