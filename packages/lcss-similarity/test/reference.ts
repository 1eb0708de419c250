/** The LCSS recurrence, written out. */
export function naiveLcss(n, m, window, matches) {
  const L = Array.from({ length: n + 1 }, () => Array(m + 1).fill(0));
  for (let i = 1; i <= n; i++)
    for (let j = 1; j <= m; j++)
      L[i][j] =
        Math.abs(i - j) <= window && matches(i - 1, j - 1)
          ? L[i - 1][j - 1] + 1
          : Math.max(L[i - 1][j], L[i][j - 1]);
  return L[n][m];
}

/**
 * The most matches under any line of a family, in rational arithmetic, for samples that are whole
 * numbers and options that are whole quarters. Heights are numerators over `unit`, and a line is
 * a point with a rise and a run.
 */
export function rationalBest(xs, ys, options) {
  const { tolerance = 0, relativeTolerance = 0, window, family = "linear" } = options;
  const ratio = BigInt(4 + 4 * relativeTolerance);
  const unit = 4n * ratio;
  const x = xs.map(BigInt);
  const intervals = ys.map(BigInt).map((y) => {
    const [near, far] = [16n * y, ratio * ratio * y];
    const margin = BigInt(4 * tolerance) * ratio;
    return y < 0 ? [far - margin, near + margin] : [near - margin, far + margin];
  });
  const ends = x.flatMap((at, i) =>
    intervals
      .filter((_, j) => Math.abs(i - j) <= window)
      .flat()
      .map((height) => [at, height]),
  );

  const ownSlopes = { increasing: [0, Infinity], shift: [1, 1] }[family] ?? [-Infinity, Infinity];
  const least = Math.max(ownSlopes[0], options.minSlope ?? -Infinity) * Number(unit);
  const most = Math.min(ownSlopes[1], options.maxSlope ?? Infinity) * Number(unit);
  const fixedSlopes = [0, least, most].filter(Number.isFinite).map((rise) => [BigInt(rise), 1n]);

  let best = 0;
  for (const [px, py] of family === "scale" ? [[0n, 0n]] : ends) {
    const toEnds = ends
      .filter(([qx]) => qx > px || (family === "scale" && qx < px))
      .map(([qx, qy]) => (qx > px ? [qy - py, qx - px] : [py - qy, px - qx]));
    for (const [rise, run] of [...fixedSlopes, ...toEnds]) {
      if (least > -Infinity && rise < BigInt(least) * run) continue;
      if (most < Infinity && rise > BigInt(most) * run) continue;
      const heights = x.map((at) => py * run + rise * (at - px));
      const stabs = (i, j) =>
        intervals[j][0] * run <= heights[i] && heights[i] <= intervals[j][1] * run;
      best = Math.max(best, naiveLcss(x.length, ys.length, window, stabs));
    }
  }
  return best;
}

const median = (values) => values.toSorted((a, b) => a - b)[(values.length - 1) >> 1] ?? 0;

function spread(values) {
  const middle = median(values);
  const distances = values.map((value) => Math.abs(value - middle));
  return median(distances.filter((distance) => distance > 1e-14 * Math.abs(middle)));
}

/** The pairs of a linear fit that are out of order, out of the window, or off by over the slack. */
export function badPairs(x, y, { pairs, transform, direction, window, ...tolerances }) {
  const { slope, through } = transform;
  const ratio = 1 + tolerances.relativeTolerance;
  const [from, onto] = direction === "x-onto-y" ? [x, y] : [y, x];
  const deviation = median(onto.map((value) => Math.abs(value - median(onto))));
  const isExact = from.every((value) => Number.isInteger(value * 1024));
  const offsetOfX = isExact || !spread(from) ? 0 : median(from.map(Math.abs)) / spread(from);
  const size =
    (median(onto.map(Math.abs)) || 1e-6) +
    offsetOfX * (deviation + tolerances.tolerance) +
    tolerances.tolerance;
  return pairs.filter(([i, j], k) => {
    const [sample, target] = direction === "x-onto-y" ? [x[i], y[j]] : [y[j], x[i]];
    const value = through.y + slope * (sample - through.x);
    const margin = tolerances.tolerance + 1.1e-14 * (Math.abs(target) * ratio + size);
    const isInOrder = k === 0 || (i > pairs[k - 1][0] && j > pairs[k - 1][1]);
    return !(
      isInOrder &&
      Math.abs(i - j) <= window &&
      value >= Math.min(target / ratio, target * ratio) - margin &&
      value <= Math.max(target / ratio, target * ratio) + margin
    );
  });
}
