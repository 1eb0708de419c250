import { createRandom } from "@seqsim/core/engine";
import {
  halfPlaneSets,
  separatedCover,
  stabbedSets,
  triangleSets,
  type IndexSet,
  type Point,
} from "@seqsim/geometry";
import { linearLcss } from "@seqsim/lcss-similarity";
import { formatSeconds, markdownTable } from "../markdown.js";
import { readSeries } from "../series-data.js";

const SETTINGS = [0.1, 0.05, 0.01].flatMap((relativeTolerance) =>
  [0, 1].map((window) => ({ relativeTolerance, window })),
);
const TRIALS = [10, 25, 50, 100, 200, 500, 1000];
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const RATIOS = [2, 4, 8, 12, 24];

type Options = Parameters<typeof linearLcss.align>[2];

/** Over the seeds, the mean of the matches found and the median of the time taken. */
function average(
  x: Float64Array,
  y: Float64Array,
  options: Options,
): { matches: number; time: string } {
  let matches = 0;
  const seconds = Float64Array.from(SEEDS, (seed) => {
    const start = performance.now();
    matches += Math.round(linearLcss(x, y, { ...options, seed }) * x.length);
    return (performance.now() - start) / 1e3;
  }).sort();
  return { matches: matches / SEEDS.length, time: formatSeconds(seconds[SEEDS.length >> 1]) };
}

function paperTables(x: Float64Array, y: Float64Array): string[] {
  const solvers: Options[] = [
    { solver: "exact-vertices" },
    { solver: "exact" },
    ...TRIALS.map((trials) => ({ solver: "randomized" as const, trials })),
  ];
  const runAll = (): ReturnType<typeof average>[][] =>
    SETTINGS.map((setting) => solvers.map((solver) => average(x, y, { ...setting, ...solver })));
  runAll(); // Warms up.
  const results = runAll();
  const labels = SETTINGS.map(({ relativeTolerance, window }, k) => [
    relativeTolerance.toFixed(2),
    window,
    results[k][0].matches,
  ]);
  const columns = TRIALS.map((trials) => `K = ${trials}`);
  return [
    "Table 1: the most matches, and the mean found by K random lines.",
    markdownTable([
      ["ε", "δ", "LCSS", ...columns],
      ...results.map((row, k) => [
        ...labels[k],
        ...row.slice(2).map(({ matches }) => matches.toFixed(1)),
      ]),
    ]),
    "Table 2: the median time of each.",
    markdownTable([
      ["ε", "δ", "LCSS", "`exact-vertices`", "`exact`", ...columns],
      ...results.map((row, k) => [...labels[k], ...row.map(({ time }) => time)]),
    ]),
  ];
}

function familyTables(): string[] {
  const random = createRandom(1);
  const point = (): Point => ({ x: random(), y: random() });
  const points = (length: number): Point[] => Array.from({ length }, point);
  const table = (
    power: number,
    kinds: [name: string, n: number, sets: IndexSet[]][],
    ratios: number[],
  ): string =>
    markdownTable([
      ["n/k", `(n/k)${power === 2 ? "²" : "⁶"}`, ...kinds.map(([name, n]) => `${name}, n = ${n}`)],
      ...ratios.map((ratio) =>
        [
          ratio,
          ratio ** power,
          ...kinds.map(([, n, sets]) => separatedCover(sets, n / ratio).length),
        ].map((count) => count.toLocaleString("en")),
      ),
    ]);

  const stabbed = (n: number): IndexSet[] => stabbedSets(points(n).map((from) => [from, point()]));
  return [
    "The size of the greedy k-separated family, on random points and segments in a square.",
    table(
      2,
      [
        ["Stabbed sets", 96, stabbed(96)],
        ["Stabbed sets", 192, stabbed(192)],
        ["Half-planes", 96, halfPlaneSets(points(96))],
        ["Half-planes", 192, halfPlaneSets(points(192))],
      ],
      RATIOS,
    ),
    table(
      6,
      [12, 24].map((n) => ["Triangles", n, triangleSets(points(n))]),
      [2, 3, 4, 6, 12],
    ),
  ];
}

export default async function report(): Promise<string> {
  const x = await readSeries("macrodata.csv#realgdp@118:203");
  const y = await readSeries("macrodata.csv#realinv@118:203");
  return [...paperTables(x, y), ...familyTables()].join("\n\n");
}
