import { MAX_IMAGE_BYTES } from '#core/blog/images.ts';
import { formatBytes } from '#core/files/sizes.ts';
import { base64Of, redraw } from '#web/shared/lib/images.ts';

/** Twice the width of a post, for sharp screens. */
const MAX_WIDTH = 1440;

/** An image as the API takes it. A GIF is left as it is, so that it still moves. */
export async function prepareImage(file: File): Promise<string> {
  const image = file.type === 'image/gif' ? file : await redraw(file, MAX_WIDTH);
  if (image.size > MAX_IMAGE_BYTES) {
    throw new Error(`An image can be up to ${formatBytes(MAX_IMAGE_BYTES)}.`);
  }
  return base64Of(image);
}
