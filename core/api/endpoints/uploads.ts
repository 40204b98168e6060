import { z } from 'zod';
import { Count, Id } from '../../records/common.ts';
import { Transcription } from '../../records/transcription.ts';
import { type Endpoint, TO_END_AN_ATTEMPT } from '../endpoint.ts';

/** An address dies with the session that signed it, so only a few are handed out at a time. */
export const MAX_PART_URLS = 16;

const PartNumber = z.number().int().min(1).max(10_000);

const SignedPart = z.object({
  partNumber: PartNumber,
  url: z.string().describe("Good for 15 minutes at most, and only for exactly the part's size."),
  headers: z.record(z.string(), z.string()).describe('To send with the PUT.'),
});

export const uploads = {
  beginUpload: {
    method: 'POST',
    path: '/api/transcriptions/{id}/upload',
    summary:
      "Declare the file's size and reserve it. Called again, it says which parts have arrived",
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'uploads',
    input: z.object({ id: Id, size: Count, contentType: z.string().max(200).optional() }),
    output: z.object({
      partSize: Count.describe('Every part but the last has exactly this many bytes.'),
      partCount: Count,
      uploadedParts: z.array(PartNumber),
    }),
    needs: [...TO_END_AN_ATTEMPT, 'media:write'],
  },
  signUploadParts: {
    method: 'POST',
    path: '/api/transcriptions/{id}/upload/parts',
    summary: 'Get an address to PUT each of these parts to',
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'uploads',
    input: z.object({ id: Id, partNumbers: z.array(PartNumber).min(1).max(MAX_PART_URLS) }),
    output: z.object({ parts: z.array(SignedPart) }),
    needs: ['media:write'],
  },
  keepUploadAlive: {
    method: 'POST',
    path: '/api/transcriptions/{id}/upload/heartbeat',
    summary: 'Say that a slow upload is still going. Send it every minute',
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'uploads',
    input: z.object({ id: Id }),
    output: z.object({ success: z.literal(true) }),
    needs: [],
  },
  completeUpload: {
    method: 'POST',
    path: '/api/transcriptions/{id}/upload/complete',
    summary: 'Finish the upload and queue the file for transcription',
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'uploads',
    input: z.object({ id: Id }),
    output: Transcription,
    needs: [...TO_END_AN_ATTEMPT, 'media:write'],
  },
} as const satisfies Record<string, Endpoint>;
