/** As much of a file as a page can know again after it has been closed. */
export type FileFacts = Pick<File, 'name' | 'size' | 'lastModified'>;

/** Equal for the same file chosen twice, and different once the file has been changed. */
export function identityOf({ name, size, lastModified }: FileFacts): string {
  return JSON.stringify([name, size, lastModified]);
}
