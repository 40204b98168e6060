import { type FontFile, fontAddress } from '#core/looks/font-files.ts';
import { fetchSigned } from '#web/shared/api/fetch-signed.ts';

const loading = new Map<FontFile, Promise<ArrayBuffer>>();

/** Fetches a font once for the page. One that fails is fetched again when it is next asked for. */
export function loadFont(file: FontFile): Promise<ArrayBuffer> {
  let bytes = loading.get(file);
  if (!bytes) {
    bytes = fetchSigned(fontAddress(file)).then((response) => response.arrayBuffer());
    bytes.catch(() => loading.delete(file));
    loading.set(file, bytes);
  }
  return bytes;
}
