import { useQuery } from '@tanstack/react-query';
import type { CSSProperties, ReactNode } from 'react';
import { type FontFile, fontFileName, LOOK_FAMILIES } from '#core/looks/font-files.ts';
import type { Look } from '#core/looks/look.ts';
import { loadFont } from './font-loading.ts';

/** Gives the name that styles know the font by, once it is there. */
function useFont(file: FontFile): string | undefined {
  return useQuery({
    queryKey: ['font', file],
    async queryFn() {
      const name = fontFileName(file).replace('.ttf', '');
      document.fonts.add(await new FontFace(name, await loadFont(file)).load());
      return name;
    },
    staleTime: Infinity,
    gcTime: Infinity,
  }).data;
}

function edgeStyle({ edge, edgeColour, edgeStrength }: Look): CSSProperties {
  const faded = `color-mix(in srgb, ${edgeColour} ${edgeStrength}%, transparent)`;
  if (edge === 'box') return { background: faded, padding: '0.1em 0.35em' };
  if (edge === 'shadow') return { textShadow: `0 0 0.3em ${faded}, 0 0.05em 0.15em ${faded}` };
  return { WebkitTextStroke: `${0.0032 * edgeStrength}em ${edgeColour}`, paintOrder: 'stroke' };
}

/** A likeness of a look, to choose it by. */
export function LookSample({ look }: { look: Look }): ReactNode {
  const fontFamily = useFont(LOOK_FAMILIES[look.font][look.bold ? 'bold' : 'regular']);
  const textTransform = look.capitals ? 'uppercase' : 'none';
  // As generated content: it is a picture of text, and has the colours that the user chose.
  return (
    <span
      aria-hidden
      className="grid h-11 place-items-center rounded-md bg-linear-to-br from-[#33465f] to-[#7b8ba1]"
    >
      <span
        className="text-xs whitespace-nowrap before:content-['Say_'] after:text-(--lit) after:content-['hello']"
        style={
          {
            fontFamily,
            textTransform,
            color: look.colour,
            '--lit': look.highlight ?? look.colour,
            ...edgeStyle(look),
          } as CSSProperties
        }
      />
    </span>
  );
}
