const KEEP_BLOB_MS = 60_000;

/** Hands bytes to the browser as a download. */
export function saveFile(content: Blob, fileName: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_BLOB_MS);
}

/** For a file that may be gigabytes: the browser fetches it by itself and streams it to disk. */
export function saveFromAddress(url: string, fileName: string): void {
  const link = document.createElement('a');
  link.href = url;
  link.download = fileName;
  // For another host `download` is ignored, and following the link here would count as leaving.
  link.target = '_blank';
  link.click();
}
