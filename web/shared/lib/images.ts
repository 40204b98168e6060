/** Drawing it anew also turns a photograph upright, and drops where and when it was taken. */
export async function redraw(file: File, maxWidth: number): Promise<Blob> {
  const image = await createImageBitmap(file).catch((cause: unknown) => {
    throw new Error('Choose a PNG, JPEG, GIF or WebP image.', { cause });
  });
  const width = Math.min(image.width, maxWidth);
  const height = Math.max(1, Math.round((image.height * width) / image.width));
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser could not resize it.');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  // Safari can't write WebP, and gives PNG instead.
  return canvas.convertToBlob({ type: 'image/webp', quality: 0.88 });
}

export function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).replace(/^[^,]*,/, ''));
    reader.onerror = () => reject(new Error('The file could not be read.'));
    reader.readAsDataURL(blob);
  });
}
