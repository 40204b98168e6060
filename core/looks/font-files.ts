// The fonts that captions are drawn with. All are under the SIL Open Font License.
import type { LookFont } from './look.ts';

/** A TrueType file, as a module's path. */
export type FontFile = `@expo-google-fonts/${string}.ttf`;

export interface Family {
  regular: FontFile;
  bold: FontFile;
  /** Without these, the upright letters are slanted. */
  italic?: { regular: FontFile; bold: FontFile };
}

function fileOf(family: string, weight: string): FontFile {
  const folder = family.toLowerCase().replaceAll(' ', '-');
  return `@expo-google-fonts/${folder}/${weight}/${family.replaceAll(' ', '')}_${weight}.ttf`;
}

function upright(family: string, regular = '500Medium', bold = '700Bold'): Family {
  return { regular: fileOf(family, regular), bold: fileOf(family, bold) };
}

function withItalics(family: string, regular: string, bold: string): Family {
  const italic = upright(family, `${regular}_Italic`, `${bold}_Italic`);
  return { ...upright(family, regular, bold), italic };
}

export const LOOK_FAMILIES: Record<LookFont, Family> = {
  Roboto: withItalics('Roboto', '500Medium', '700Bold'),
  'Source Serif': withItalics('Source Serif 4', '500Medium', '700Bold'),
  Nunito: withItalics('Nunito', '600SemiBold', '800ExtraBold'),
  Montserrat: withItalics('Montserrat', '600SemiBold', '800ExtraBold'),
};

/** For the letters that a look's font lacks. Noto Sans has Greek and Devanagari. */
export const SCRIPT_FAMILIES = [
  upright('Noto Sans'),
  upright('IBM Plex Sans Arabic'),
  upright('Noto Sans Hebrew'),
  upright('Noto Sans Thai'),
];

/** Up to 10 MB a file, so each has one weight, which is thickened for bold. */
export const CJK_FAMILIES = {
  zh: upright('Noto Sans SC', '500Medium', '500Medium'),
  ja: upright('Noto Sans JP', '500Medium', '500Medium'),
  ko: upright('Noto Sans KR', '500Medium', '500Medium'),
};

export const EMOJI_FAMILY = upright('Noto Emoji', '600SemiBold', '600SemiBold');

export function filesOf({ regular, bold, italic }: Family): FontFile[] {
  return [...new Set([regular, bold, ...(italic ? [italic.regular, italic.bold] : [])])];
}

export const FAMILIES = [
  ...Object.values(LOOK_FAMILIES),
  ...SCRIPT_FAMILIES,
  ...Object.values(CJK_FAMILIES),
  EMOJI_FAMILY,
];

export const FONT_FILES = FAMILIES.flatMap(filesOf);

export function fontFileName(file: FontFile): string {
  return file.slice(file.lastIndexOf('/') + 1);
}

/** Where the site serves it. */
export function fontAddress(file: FontFile): string {
  return `/fonts/${fontFileName(file)}`;
}
