/** Gives numbers between any two, and the same ones for the same seed. */
export function chance(seed: number) {
  let state = (seed * 2_654_435_761 + 1) % 0x7fffffff;
  return (least: number, most: number) => {
    state = (state * 48_271) % 0x7fffffff;
    return least + ((most - least) * state) / 0x7fffffff;
  };
}
