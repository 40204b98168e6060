import type { ByteSource } from '../byte-source.ts';

/**
 * What a container's outer structure says and FFmpeg keeps to itself: whether the file is all
 * there, and whether a browser could seek in it.
 */
export interface Structure {
  /** The file stops before its own structure says that it should. */
  cutOff?: boolean;
  /** The file as FFmpeg can read it: without what would stop it, and a recording at a time. */
  parts?: ByteSource[];
  /** Sound goes on past the length in the header, as when a recorder loses power. */
  outgrewHeader?: boolean;
  /** The file is written as a whole, so a missing end means a failed copy or export. */
  mustBeWhole?: boolean;
  /** Set when the file is a finished, indexed one of a type that every browser opens. */
  webType?: 'mp4' | 'webm' | 'wav';
}

/** Writers often get a size wrong by a header's length or a byte of padding. */
export const SIZE_SLACK_BYTES = 512;

export function compareSize(bytes: ByteSource, declaredSize: number): Structure {
  return { cutOff: declaredSize > bytes.size + SIZE_SLACK_BYTES };
}
