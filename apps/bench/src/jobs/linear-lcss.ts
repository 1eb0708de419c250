import type { OptionsOf } from "@seqsim/core";
import { linearLcss, type LinearLcssAlignment } from "@seqsim/lcss-similarity";
import { randomWalks, readData } from "../data.js";
import { defineJob, type JavaScriptPeer, type Job } from "../job.js";
import { readSeries } from "../series-data.js";

interface Case {
  x: string;
  y: string;
  options: OptionsOf<typeof linearLcss> & { window: number };
  /** The most matches under any line. */
  length: number;
  /** Whether it is short enough to enumerate. */
  enumerated: boolean;
}

const SAMPLED_LINES = 20_000;

const note = ({ matches, runs, proven }: LinearLcssAlignment): string =>
  `${matches} matches${proven ? "" : " (unproven)"}, ${runs.toLocaleString("en")} LCSS runs`;

/** The paper's algorithm on our own LCSS: whole if it can finish, or on lines drawn evenly from its own. */
function enumeration({ x: address, options, enumerated }: Case): JavaScriptPeer<Float64Array[]> {
  const peer = { name: "the paper's enumeration", baseline: true };
  if (enumerated) {
    return {
      ...peer,
      prepare:
        ([x, y]) =>
        () =>
          linearLcss(x, y, { ...options, solver: "exact-vertices" }),
    };
  }
  const [from, to] = address.split("@")[1].split(":").map(Number);
  const { window } = options;
  const ends = 2 * ((to - from) * (2 * window + 1) - window * (window + 1));
  return {
    ...peer,
    scale: (ends * (ends - 1)) / 2 / SAMPLED_LINES,
    differs: "a sample may miss the best line",
    prepare:
      ([x, y]) =>
      () =>
        linearLcss(x, y, { ...options, solver: "randomized", trials: SAMPLED_LINES }),
  };
}

/** The two series, the range of the first, the tolerance and the window: `JPM-BAC-0:7126-0.05-5`. */
function nameOf({ x, y, options }: Case): string {
  const shorten = (address: string): string =>
    address.replace(/\.csv#value|@.*/g, "").replace(/.*[#/]/, "");
  return [shorten(x), shorten(y), x.split("@")[1], ...Object.values(options).map(String)].join("-");
}

const caseJob = (known: Case): Job =>
  defineJob({
    name: `linear-lcss/exact/${nameOf(known)}`,
    goal: /^stock.*@6126:/.test(known.x) ? 100_000 : undefined,
    input: () => Promise.all([readSeries(known.x), readSeries(known.y)]),
    ours([x, y]) {
      const fit = linearLcss.align(x, y, known.options);
      if (fit.matches !== known.length)
        throw new Error(`${note(fit)}, not ${known.length} matches`);
      return fit;
    },
    answer: (fit) => fit.value,
    note,
    peers: [enumeration(known)],
  });

const walksJob = (solver: "exact" | "approximate" | "randomized", length: number): Job =>
  defineJob({
    name: `linear-lcss/${solver}/walks-${length}`,
    input: () => randomWalks(2, length),
    ours: ([x, y]) => linearLcss.align(x, y, { solver }),
    note,
    peers: [],
  });

const cases = process.env.SEQSIM_DATA
  ? (JSON.parse(readData("expected/linear-lcss.json")) as Case[])
  : [];

export default [
  ...cases.map(caseJob),
  ...[100, 1000, 10_000, 100_000].map((length) => walksJob("exact", length)),
  walksJob("approximate", 10_000),
  walksJob("randomized", 10_000),
];
