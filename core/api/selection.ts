// How a request names several transcriptions: by a filter, or by their ids.
import { z } from 'zod';
import { Id } from '../records/common.ts';
import { UNORGANISED } from '../records/folder.ts';
import { queryFlag } from './query.ts';

export const MAX_SEARCH_LENGTH = 200;

export const FileState = z.enum(['working', 'to-review', 'reviewed', 'failed']);
export type FileState = z.infer<typeof FileState>;

export const FileOrder = z.enum(['newest', 'oldest', 'name', 'longest']);
export type FileOrder = z.infer<typeof FileOrder>;

export const Scope = z.object({
  workspaceId: Id.optional().describe('By default, your oldest workspace.'),
  folderId: Id.optional().describe(`\`${UNORGANISED}\` for the files that are in no folder.`),
  tags: z
    .string()
    .regex(/^[^,]{0,80}(,[^,]{0,80}){0,19}$/, 'Filter by at most 20 tags')
    .optional()
    .describe('Separated by commas. A file needs any one of them.'),
  state: FileState.optional(),
});

export const Filter = Scope.extend({
  marked: queryFlag
    .optional()
    .describe('True for only the files that have highlights or comments.'),
  search: z
    .string()
    .max(MAX_SEARCH_LENGTH)
    .optional()
    .describe("Part of a file's name, or one of its tags. Case and accents are ignored."),
});
export type Filter = z.infer<typeof Filter>;

/** As many files as can be changed within one request's time. A client sends more in batches. */
export const MAX_BULK_FILES = 100;
export const MAX_ZIP_FILES = 10_000;

export function idsUpTo(most: number): z.ZodArray<typeof Id> {
  return z
    .array(Id)
    .min(1, 'Choose at least one file')
    .max(most, `Send at most ${most} files at a time`)
    .overwrite((ids) => [...new Set(ids)]);
}
