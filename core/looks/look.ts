import { z } from 'zod';

export const Colour = z.string().regex(/^#[\da-f]{6}$/, 'A colour is written as #ffff00');

export const LookFont = z.enum(['Roboto', 'Source Serif', 'Nunito', 'Montserrat']);
export type LookFont = z.infer<typeof LookFont>;

export const LOOK_RANGES = {
  size: { min: 2, max: 14 },
  margin: { min: 0, max: 60 },
  edgeStrength: { min: 0, max: 100 },
};

const within = (range: keyof typeof LOOK_RANGES): z.ZodNumber =>
  z.number().min(LOOK_RANGES[range].min).max(LOOK_RANGES[range].max);

/** How a track's captions are drawn. Lengths are in percent of the picture's shorter side. */
export const Look = z.object({
  name: z.string().trim().min(1, 'A look needs a name').max(40),
  font: LookFont,
  size: within('size').describe("Of the font's em, in percent of the picture's shorter side."),
  bold: z.boolean(),
  capitals: z.boolean(),
  colour: Colour,
  highlight: Colour.nullable().describe('The colour of the word that is being spoken.'),
  edge: z.enum(['outline', 'shadow', 'box']),
  edgeColour: Colour,
  edgeStrength: within('edgeStrength').describe("An outline's width, or the others' opacity."),
  row: z.enum(['top', 'middle', 'bottom']),
  margin: within('margin').describe("From the picture's edge, or from what phone apps cover."),
});
export type Look = z.infer<typeof Look>;
