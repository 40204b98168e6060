/** Finds how one voice varies, from voices that were each heard over the same few channels. */
import { dot, range, splitRows, stack, sum } from '#engine/speech/numbers.ts';
import { transposeEach } from '#engine/speech/onnx/matrix.ts';
import { multiply } from '#engine/speech/onnx/multiply.ts';
import { addScaled, centreOf, difference } from '#engine/speech/speakers/vectors.ts';
import type { Weighted } from '#engine/speech/speakers/vectors.ts';
import { packVector } from '#engine/speech/speakers/voices.ts';

/** A voice's phrases over one channel, each as its samples. */
export type Take = Weighted[][];

/** What each kind of variation counts for. */
const WITHIN_PHRASES = 0.7;
const BETWEEN_PHRASES = 0.3;
const BETWEEN_CHANNELS = 3;
/** The variance that is assumed in every direction, as a share of the usual. */
const SHRINKAGE = 0.3;
const DIRECTIONS = 128;
const ROUNDS = 40;

const scaled = (vector: Float32Array, scale: number) => vector.map((value) => value * scale);
const alike = (points: Weighted[]) => points.map(({ vector }) => ({ vector, weight: 1 }));
const matrixOf = (rows: Float32Array[]) => ({
  values: stack(Float32Array, rows),
  rows: rows.length,
  columns: rows[0].length,
});

/** Each point less its group's centre, scaled so that their products sum to `share` covariances. */
function deviations(groups: Weighted[][], share: number) {
  const count = groups.flat().length;
  return groups.flatMap((group) => {
    const centre = centreOf(group).vector;
    return group.map(({ vector, weight }) =>
      scaled(difference(vector, centre), Math.sqrt((share * weight) / count)),
    );
  });
}

/** Gram-Schmidt. */
function atRightAngles(vectors: Float32Array[]) {
  const axes: Float32Array[] = [];
  for (const vector of vectors) {
    const rest = vector.slice();
    for (const axis of axes) addScaled(rest, axis, -dot(rest, axis));
    axes.push(scaled(rest, 1 / Math.sqrt(dot(rest, rest))));
  }
  return axes;
}

/** The directions in which the rows reach furthest, by orthogonal iteration. */
async function principalAxes(rows: Float32Array[]) {
  const matrix = matrixOf(rows);
  const width = matrix.columns;
  const transposed = transposeEach(matrix.values, rows.length, width);
  const products = await multiply(
    { values: transposed, rows: width, columns: rows.length },
    matrix,
  );
  const covariance = { values: products, rows: width, columns: width };

  let stretched = splitRows(products, width).slice(0, DIRECTIONS);
  for (let round = 0; round < ROUNDS; round++) {
    const axes = matrixOf(atRightAngles(stretched));
    stretched = splitRows(await multiply(axes, covariance), DIRECTIONS);
  }
  return atRightAngles(stretched).map((axis, index) => ({
    axis,
    variance: dot(axis, stretched[index]),
  }));
}

/** `voices` has a take for each channel. */
export async function fitWhitening(voices: Take[][]) {
  const takes = voices.flat();
  const spoken = [
    ...deviations(takes.flat(), WITHIN_PHRASES),
    ...deviations(
      takes.map((take) => take.map(centreOf)),
      BETWEEN_PHRASES,
    ),
  ];
  const centres = voices.map((own) => alike(own.map((take) => centreOf(take.flat()))));
  const centre = centreOf(centres.flat()).vector;
  const spreads = range(centre.length).map((channel) =>
    Math.sqrt(sum(spoken.map((row) => row[channel] ** 2))),
  );

  const rows = [...spoken, ...deviations(centres, BETWEEN_CHANNELS)];
  const axes = await principalAxes(rows.map((row) => row.map((value, i) => value / spreads[i])));
  const least = Math.min(...axes.map(({ variance }) => variance));
  const rounded = (value: number) => Number(value.toPrecision(4));
  return {
    centre: [...centre].map(rounded),
    spreads: spreads.map(rounded),
    directions: axes.map(({ axis, variance }) => {
      const kept = Math.sqrt((least + SHRINKAGE) / (variance + SHRINKAGE));
      return packVector(scaled(axis, Math.sqrt(1 - kept)));
    }),
  };
}
