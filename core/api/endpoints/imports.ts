import { z } from 'zod';
import { LinkPreview } from '../../records/link-preview.ts';
import { Transcription } from '../../records/transcription.ts';
import { WebAddress } from '../../records/web-address.ts';
import { type Endpoint, TO_END_AN_ATTEMPT } from '../endpoint.ts';
import { NewTranscription } from './functions.ts';

export const imports = {
  previewLink: {
    method: 'POST',
    path: '/api/link-previews',
    summary: 'Say what a link leads to: a file, or a podcast feed with its episodes',
    access: 'user',
    takesApiKey: true,
    lambda: 'imports',
    input: z.object({ url: WebAddress }),
    output: LinkPreview,
    needs: ['outbound', 'site:write'],
  },
  importLink: {
    method: 'POST',
    path: '/api/imports',
    summary: 'Download a file from a link, and transcribe it',
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'imports',
    input: z.object({
      url: WebAddress.describe('A media file, or a Dropbox or Google Drive share link to one.'),
      ...NewTranscription.omit({ fileExt: true, fileSize: true }).shape,
      fileName: NewTranscription.shape.fileName.optional().describe("By default, the file's own."),
    }),
    output: Transcription,
    status: 201,
    needs: [...TO_END_AN_ATTEMPT, 'outbound', 'media:write'],
  },
} as const satisfies Record<string, Endpoint>;
