// The definitions written out, sharing nothing with the code under test.

/** The full table of an edit distance. `swaps` is "none", "adjacent" or "any". */
export function table(first, second, rules = {}) {
  const { insert = () => 1, remove = () => 1, substitute = () => 1, swaps = "none" } = rules;
  const [a, b] = [[...first], [...second]];
  const D = Array.from({ length: a.length + 1 }, () => new Float64Array(b.length + 1));
  for (let j = 1; j <= b.length; j++)
    D[0][j] = rules.startsAnywhere ? 0 : D[0][j - 1] + insert(b[j - 1]);
  const lastRow = new Map();
  for (let i = 1; i <= a.length; i++) {
    D[i][0] = D[i - 1][0] + remove(a[i - 1]);
    for (let j = 1, l = 0; j <= b.length; j++) {
      D[i][j] = Math.min(
        D[i - 1][j] + remove(a[i - 1]),
        D[i][j - 1] + insert(b[j - 1]),
        D[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : substitute(a[i - 1], b[j - 1])),
      );
      const k = swaps === "none" ? 0 : (lastRow.get(b[j - 1]) ?? 0);
      if (k > 0 && l > 0 && (swaps === "any" || (k === i - 1 && l === j - 1))) {
        D[i][j] = Math.min(D[i][j], D[k - 1][l - 1] + (i - k - 1) + 1 + (j - l - 1));
      }
      if (a[i - 1] === b[j - 1]) l = j;
    }
    lastRow.set(a[i - 1], i);
  }
  return D;
}

export const editDistance = (a, b, rules) => table(a, b, rules).at(-1).at(-1);

export function qgram(a, b, { q = 2 } = {}) {
  const gaps = new Map();
  for (const [symbols, sign] of [
    [[...a], 1],
    [[...b], -1],
  ]) {
    for (let i = 0; i + q <= symbols.length; i++) {
      const gram = JSON.stringify(symbols.slice(i, i + q));
      gaps.set(gram, (gaps.get(gram) ?? 0) + sign);
    }
  }
  return [...gaps.values()].reduce((sum, gap) => sum + Math.abs(gap), 0);
}

export const levenshtein = (a, b) => editDistance(a, b);
export const osa = (a, b) => editDistance(a, b, { swaps: "adjacent" });
export const damerau = (a, b) => editDistance(a, b, { swaps: "any" });
export const indel = (a, b) => editDistance(a, b, { substitute: () => Infinity });

export const mreed = (a, b, { lambda = 1, delta = 1 } = {}) =>
  levenshtein(a, b) + lambda * qgram(a, b, { q: 1 }) + delta * qgram(a, b, { q: 2 });

export function hamming(first, second) {
  const [a, b] = [[...first], [...second]];
  return (a.length > b.length ? a : b).filter((_, i) => a[i] !== b[i]).length;
}

export function weightedLevenshtein(a, b, options = {}) {
  const { insertion = 1, deletion = 1, substitution = 1, costs = {} } = options;
  return editDistance(a, b, {
    insert: (to) => costs[""]?.[to] ?? insertion,
    remove: (from) => costs[from]?.[""] ?? deletion,
    substitute: (from, to) => costs[from]?.[to] ?? substitution,
  });
}

export function jaroWinkler(first, second, { prefixWeight = 0.1 } = {}) {
  const [a, b] = [[...first], [...second]];
  if (a.length + b.length === 0) return 1;
  const reach = Math.max(Math.floor(Math.max(a.length, b.length) / 2) - 1, 0);
  const taken = b.map(() => false);
  const fromA = a.filter((symbol, i) => {
    const j = b.findIndex((other, j) => other === symbol && !taken[j] && Math.abs(i - j) <= reach);
    if (j >= 0) taken[j] = true;
    return j >= 0;
  });
  const m = fromA.length;
  if (m === 0) return 0;
  const t = Math.floor(b.filter((_, j) => taken[j]).filter((y, k) => y !== fromA[k]).length / 2);
  const jaro = (m / a.length + m / b.length + (m - t) / m) / 3;
  let prefix = 0;
  while (prefix < Math.min(4, a.length, b.length) && a[prefix] === b[prefix]) prefix++;
  return jaro > 0.7 ? jaro + prefix * prefixWeight * (1 - jaro) : jaro;
}

/** Applies a script as the `Edit` type describes it, and throws if a position is out of step. */
export function replay(first, second, edits) {
  const [a, b] = [[...first], [...second]];
  const deleted = new Set(edits.filter(({ type }) => type === "delete").map((edit) => edit.a));
  const result = [];
  let i = 0;
  for (const edit of edits) {
    while (i < edit.a) result.push(a[i++]);
    if (i !== edit.a || result.length !== edit.b)
      throw new Error(`${JSON.stringify(edit)} is out of step`);
    if (edit.type === "transpose") {
      let partner = i + 1;
      while (deleted.has(partner)) partner++;
      [a[i], a[partner]] = [a[partner], a[i]];
      result.push(a[i]);
    } else if (edit.type !== "delete") result.push(b[edit.b]);
    if (edit.type !== "insert") i++;
  }
  return result.concat(a.slice(i));
}
