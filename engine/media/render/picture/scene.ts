import type { Frame, Rational } from 'node-av/lib';
import type { Size } from '#core/looks/frame.ts';

/** What is behind a render's captions. */
export interface Scene extends AsyncDisposable {
  size: Size;
  rate: Rational;
  /** Asked for in rising order. The picture is valid until the next, and `filters` fit it to `size`. */
  frame: (index: number) => Promise<{ picture: Frame; filters: string }>;
}

export function frameMs({ rate }: Pick<Scene, 'rate'>): number {
  return (1000 * rate.den) / rate.num;
}
