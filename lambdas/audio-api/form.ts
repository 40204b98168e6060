import { Busboy } from '@fastify/busboy';
import { ApiError } from '#core/api/errors.ts';
import { InvalidField } from '#core/audio-api/errors.ts';
import { tooLargeMessage } from '#core/audio-api/limits.ts';
import { rawBody } from '../runtime/api/input.ts';
import type { AudioCall } from './call.ts';

const MOST_FIELDS = 500;

export interface SentFile {
  name: string;
  contentType: string;
  bytes: Buffer;
}

interface Form {
  fields: URLSearchParams;
  file?: SentFile;
}

function parse(body: Buffer, contentType: string): Promise<Form> {
  return new Promise((resolve, reject) => {
    const form: Form = { fields: new URLSearchParams() };
    const parser = new Busboy({
      headers: { 'content-type': contentType },
      isPartAFile: (field) => field === 'file',
      limits: { parts: MOST_FIELDS },
    });
    parser.on('field', (field, value) => form.fields.append(field, value));
    parser.on('file', (_field, stream, name: string | undefined, _encoding, type) => {
      const chunks: Buffer[] = [];
      stream.on('data', (chunk: Buffer) => chunks.push(chunk));
      stream.on('error', reject);
      stream.on('end', () => {
        form.file = { name: name ?? '', contentType: type, bytes: Buffer.concat(chunks) };
      });
    });
    parser.on('partsLimit', () => reject(new Error(`It has over ${MOST_FIELDS} fields`)));
    parser.on('error', reject).on('finish', () => resolve(form));
    parser.end(body);
  });
}

/** Takes the body out of the request, which lives on for as long as the work takes. */
export async function takeForm({ runtime, request }: AudioCall): Promise<Required<Form>> {
  const body = rawBody(request);
  request.body = undefined;
  const { fields, file } = await parse(body, request.headers['content-type'] ?? '').catch(
    (cause: unknown) => {
      const message = `The body must be multipart/form-data, with at most ${MOST_FIELDS} fields.`;
      throw new ApiError('INVALID_REQUEST', message, { cause });
    },
  );
  if (!file) throw new InvalidField('file', 'Send the recording in a field named file.');
  if (file.bytes.length === 0) throw new InvalidField('file', 'This file is empty.');

  const maxBytes = Number(runtime.setting('AUDIO_API_MAX_BYTES'));
  if (file.bytes.length > maxBytes) throw new ApiError('FILE_TOO_LARGE', tooLargeMessage(maxBytes));
  return { fields, file };
}
