import { z } from 'zod';
import { VersionId } from '../api/endpoints/transcripts.ts';
import { Colour, Look } from '../looks/look.ts';
import { Count, Id } from '../records/common.ts';
import { FewWords, Milliseconds, TimeSpan } from '../transcript/model.ts';

/** A file's clips are one stored item. */
export const MAX_CLIPS = 40;
export const MAX_STRUCK = 200;
export const MAX_CLIP_NAME_LENGTH = 80;

export const Aspect = z.enum(['original', '16:9', '1:1', '4:5', '9:16']);
export type Aspect = z.infer<typeof Aspect>;

export const Framing = z.object({
  aspect: Aspect.default('original'),
  fit: z
    .enum(['crop', 'blur'])
    .default('crop')
    .describe('Whether another shape is cropped, or fitted over a blurred copy.'),
  focus: z
    .number()
    .min(0)
    .max(1)
    .default(0.5)
    .describe('Where the crop is, from the left or the top (0) to the right or the bottom (1).'),
});
export type Framing = z.infer<typeof Framing>;

export const Backdrop = z.object({
  colour: Colour.default('#172554'),
  usesImage: z
    .boolean()
    .default(false)
    .describe("The file's backdrop image, in place of the colour."),
});
export type Backdrop = z.infer<typeof Backdrop>;

/** What to make of a recording. With nothing set, it is the whole of it, with its main track. */
export const Cut = z.object({
  startMs: Milliseconds.default(0),
  endMs: Milliseconds.optional().describe("By default, the recording's end."),
  struck: z
    .array(TimeSpan)
    .max(MAX_STRUCK, `At most ${MAX_STRUCK} passages can be struck from a clip.`)
    .default([])
    .describe('The words whose middle is in one of these are left out.'),
  dropsPauses: z.boolean().default(false),
  dropsFillers: z.boolean().default(false),
  framing: Framing.prefault({}),
  backdrop: Backdrop.prefault({}).describe('What a recording with no picture is shown over.'),
  hasCaptions: z.boolean().default(true),
  translation: VersionId.optional().describe('The version that the captions are from.'),
  trackId: z.string().max(80).optional().describe('By default, the main caption track.'),
  look: Look.optional().describe("By default, the track's."),
  fewWords: FewWords.optional().describe('Lays the captions out again, this many words at a time.'),
});
export type Cut = z.infer<typeof Cut>;

export const Clip = Cut.extend({
  id: Id.max(40),
  name: z.string().trim().min(1, 'A clip needs a name').max(MAX_CLIP_NAME_LENGTH),
  version: Count.default(0).describe('Goes up with every change. It is 0 for a new clip.'),
});
export type Clip = z.infer<typeof Clip>;
