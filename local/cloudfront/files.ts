// The web app is a few megabytes, so it is served from memory, and no path ever reaches the disk.
import { createHash } from 'node:crypto';
import { readdir, readFile, stat } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import mime from 'mime';
import { ADDRESS_PLACEHOLDER } from '#core/deployment/site.ts';
import { header } from '../aws/http.ts';

export class SiteFile {
  private readonly etag: string;
  private readonly contentType: string;
  private gzipped: Buffer | undefined;

  constructor(
    readonly path: string,
    private readonly content: Buffer,
  ) {
    this.etag = `W/"${createHash('sha256').update(content).digest('base64url')}"`;
    const type = mime.getType(path) ?? 'application/octet-stream';
    this.contentType = type.startsWith('text/') ? `${type}; charset=utf-8` : type;
  }

  send(request: IncomingMessage, response: ServerResponse): void {
    const hasHashInName = this.path.startsWith('/assets/');
    response.setHeader('cache-control', hasHashInName ? 'max-age=31536000, immutable' : 'no-cache');
    response.setHeader('etag', this.etag);
    response.setHeader('vary', 'accept-encoding');
    if (header(request, 'if-none-match') === this.etag) {
      response.writeHead(304).end();
      return;
    }

    response.setHeader('accept-ranges', 'bytes');
    const range = this.rangeAskedBy(request);
    if (range) {
      const { first, last } = range;
      response.writeHead(206, {
        'content-type': this.contentType,
        'content-length': last - first + 1,
        'content-range': `bytes ${first}-${last}/${this.content.length}`,
      });
      response.end(this.content.subarray(first, last + 1));
      return;
    }

    const isText = /text|json|xml/.test(this.contentType);
    const compresses = isText && /\bgzip\b/.test(header(request, 'accept-encoding') ?? '');
    if (compresses) response.setHeader('content-encoding', 'gzip');
    const body = compresses ? (this.gzipped ??= gzipSync(this.content)) : this.content;
    response.writeHead(200, { 'content-type': this.contentType, 'content-length': body.length });
    response.end(body);
  }

  /** A player seeks by asking from a byte on. Any other kind of range gets the whole file. */
  private rangeAskedBy(request: IncomingMessage): { first: number; last: number } | undefined {
    const [, from, to] = /^bytes=(\d+)-(\d+)?$/.exec(header(request, 'range') ?? '') ?? [];
    const first = Number(from);
    const last = Math.min(Number(to ?? Infinity), this.content.length - 1);
    return first <= last ? { first, last } : undefined;
  }
}

/** As a deploy does, this writes the site's address into the pages. */
async function readWithAddress(path: string, origin: string): Promise<Buffer> {
  const content = await readFile(path);
  if (!path.endsWith('.html')) return content;
  return Buffer.from(content.toString().replaceAll(ADDRESS_PLACEHOLDER, origin));
}

export async function readSiteFiles(folder: string, origin: string): Promise<SiteFile[]> {
  const files: SiteFile[] = [];
  for (const name of await readdir(folder, { recursive: true })) {
    const path = join(folder, name);
    if (!(await stat(path)).isFile()) continue;
    files.push(new SiteFile(`/${name.replaceAll('\\', '/')}`, await readWithAddress(path, origin)));
  }
  return files;
}
