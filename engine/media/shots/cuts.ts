/** How much a frame differs from the one before it: the mean change of its samples, of 255. */
export interface Change {
  ms: number;
  amount: number;
}

/** Less than this is a movement or a caption, and not another shot. */
const LEAST_CHANGE = 8;
/** Fast movement changes every frame a lot, and a flash changes two. A cut stands alone. */
const STANDS_OUT = { times: 2.5, amongFrames: 2 };

export function cutsAmong(changes: readonly Change[]): number[] {
  const { times, amongFrames } = STANDS_OUT;
  return changes
    .filter((change, index) => {
      const around = changes.slice(Math.max(0, index - amongFrames), index + amongFrames + 1);
      const standsOut = around.every(
        (other) => other === change || change.amount > times * other.amount,
      );
      return change.amount >= LEAST_CHANGE && standsOut;
    })
    .map(({ ms }) => Math.max(0, Math.round(ms)));
}
