// The recurrences as their authors wrote them, over a full table with 1-based rows and columns.
// A series here is a list of points, and a point is a list of channel values.

const sum = (values) => values.reduce((a, b) => a + b, 0);
const gaps = (x, y) => x.map((value, c) => Math.abs(value - y[c]));
const l1 = (x, y) => sum(gaps(x, y));
const powered = (x, y, power) => sum(gaps(x, y).map((gap) => gap ** power));

function deviation(points, c) {
  const mean = sum(points.map((point) => point[c])) / points.length;
  return Math.sqrt(sum(points.map((point) => (point[c] - mean) ** 2)) / points.length);
}

function splitOrMerge(x, p, y, cost) {
  const outside = x.map((value, c) =>
    (p[c] <= value && value <= y[c]) || (p[c] >= value && value >= y[c])
      ? 0
      : Math.min(Math.abs(value - p[c]), Math.abs(value - y[c])),
  );
  return cost + sum(outside);
}

function warping(a, b, { power = 2, penalty = 0 }, weight = () => 1) {
  const match = (i, j) => weight(i, j) * powered(a[i], b[j], power);
  const warp = (i, j) => match(i, j) + penalty;
  return { match, up: warp, left: warp, finish: (total) => total ** (1 / power) };
}

/** The price of each kind of step into cell (i, j). a[0] and b[0] are zeros. */
const STEPS = {
  dtw: warping,
  adtw: (a, b, options) => warping(a, b, { penalty: 1, ...options }),
  wdtw(a, b, { g = 0.05, power }) {
    const half = (Math.max(a.length, b.length) - 1) / 2;
    return warping(a, b, { power }, (i, j) => 1 / (1 + Math.exp(-g * (Math.abs(i - j) - half))));
  },
  frechet(a, b) {
    const match = (i, j) => Math.hypot(...gaps(a[i], b[j]));
    return { match, up: match, left: match, add: Math.max };
  },
  erp(a, b, { gap = 0 }) {
    const level = a[0].map(() => gap);
    return {
      hasGaps: true,
      match: (i, j) => l1(a[i], b[j]),
      up: (i) => l1(a[i], level),
      left: (_, j) => l1(b[j], level),
    };
  },
  edr(a, b, { tolerance }) {
    const deviations = a[0].flatMap((_, c) => [deviation(a.slice(1), c), deviation(b.slice(1), c)]);
    tolerance ??= Math.max(...deviations) / 4;
    const match = (i, j) => (gaps(a[i], b[j]).every((gap) => gap <= tolerance) ? 0 : 1);
    return { hasGaps: true, match, up: () => 1, left: () => 1 };
  },
  msm: (a, b, { cost = 1 }) => ({
    match: (i, j) => l1(a[i], b[j]),
    up: (i, j) => splitOrMerge(a[i], a[i - 1], b[j], cost),
    left: (i, j) => splitOrMerge(b[j], b[j - 1], a[i], cost),
  }),
  twe: (a, b, { nu = 0.001, lambda = 1 }) => ({
    match: (i, j) => l1(a[i], b[j]) + l1(a[i - 1], b[j - 1]) + 2 * nu * Math.abs(i - j),
    up: (i) => l1(a[i], a[i - 1]) + nu + lambda,
    left: (_, j) => l1(b[j], b[j - 1]) + nu + lambda,
  }),
};

function pose(name, first, second, options) {
  const [a, b] = [first, second].map((channels) => [
    channels.map(() => 0),
    ...Array.from(channels[0], (_, i) => channels.map((channel) => channel[i])),
  ]);
  const [n, m] = [a.length - 1, b.length - 1];
  const { window = Infinity } = options;
  const radius =
    typeof window === "string" ? Math.ceil((parseFloat(window) * Math.max(n, m)) / 100) : window;
  const inBand = (i, j) =>
    j - i >= -radius - Math.max(0, n - m) && j - i <= radius + Math.max(0, m - n);
  return {
    n,
    m,
    inBand,
    add: (x, y) => x + y,
    finish: (total) => total,
    ...STEPS[name](a, b, options),
  };
}

export function naive(name, first, second, options) {
  const { n, m, inBand, add, finish, hasGaps, match, up, left } = pose(
    name,
    first,
    second,
    options,
  );
  const D = Array.from({ length: n + 1 }, () => Array(m + 1).fill(Infinity));
  D[0][0] = 0;
  for (let i = 1; hasGaps && i <= n; i++) D[i][0] = D[i - 1][0] + up(i, 0);
  for (let j = 1; hasGaps && j <= m; j++) D[0][j] = D[0][j - 1] + left(0, j);
  for (let i = 1; i <= n; i++)
    for (let j = 1; j <= m; j++)
      if (inBand(i, j))
        D[i][j] = Math.min(
          add(D[i - 1][j - 1], match(i, j)),
          add(D[i - 1][j], up(i, j)),
          add(D[i][j - 1], left(i, j)),
        );
  return finish(D[n][m]);
}

/** What an alignment costs, or NaN if it breaks a rule. */
export function costOfPairs(name, first, second, options, pairs) {
  const { n, m, inBand, add, finish, hasGaps, match, up, left } = pose(
    name,
    first,
    second,
    options,
  );
  let [i, j, total] = [0, 0, 0];
  const skipTo = (row, column) => {
    while (hasGaps && i < row) total += up(++i, j);
    while (hasGaps && j < column) total += left(i, ++j);
  };
  for (const [row, column] of pairs) {
    skipTo(row, column);
    const step = { "1,1": match, "1,0": up, "0,1": left }[[row + 1 - i, column + 1 - j].join()];
    if (!step || !inBand(row, column) || (hasGaps && step !== match)) return NaN;
    [i, j] = [row + 1, column + 1];
    total = add(total, step(i, j));
  }
  skipTo(n, m);
  return i === n && j === m ? finish(total) : NaN;
}
