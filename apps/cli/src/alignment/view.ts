import type { Alignment, Measure, Prepared, SymbolList } from "@seqsim/core";
import type { EditAlignment } from "@seqsim/edit-distances";
import type { LinearLcssAlignment } from "@seqsim/lcss-similarity";
import type { Sequences } from "../command.js";
import { wordsOf } from "../flags.js";
import type { Block, Fact, Report } from "../output/report.js";
import {
  capitalize,
  counted,
  formatCount,
  formatNumber,
  notify,
  shorten,
} from "../output/style.js";
import type { Heading } from "../plots/chart.js";
import { lineOf, titleOf } from "../sequences.js";
import type { Usage } from "../usage.js";
import { countEdits, drawEdits } from "./edits.js";
import { describeLine, doubtOf, DOUBTS, fitsLine } from "./fit.js";

/** A pair that has been compared. The alignment of a plugin may have any of these fields. */
export interface Compared {
  readonly measure: Measure;
  readonly usage: Usage;
  readonly sets: readonly [Sequences, Sequences];
  /** The two as the last stage received them. */
  readonly prepared: readonly [Prepared, Prepared];
  readonly alignment: Alignment & Partial<EditAlignment & LinearLcssAlignment>;
}

const MOST_PAIRS_SHOWN = 10;

/** What an alignment says, for people. */
export async function showAlignment(compared: Compared): Promise<Block[]> {
  const { measure, usage, prepared, alignment } = compared;
  const { edits, pairs, matches } = alignment;
  const facts: Fact[] = [];
  const drawn: string[] = [];
  if (fitsLine(measure)) facts.push(...fitFacts(compared));
  else {
    const isNews = ([name, value]: [string, unknown]): boolean =>
      typeof value === "number" && name !== "value" && !(name in usage.options);
    for (const [name, value] of Object.entries(alignment).filter(isNews)) {
      facts.push([capitalize(wordsOf(name, " ")), formatNumber(value as number)]);
    }
  }
  if (Array.isArray(pairs) && pairs.length > 0) {
    const shift = pairs.reduce((most, [i, j]) => Math.max(most, Math.abs(i - j)), 0);
    const first = pairs.slice(0, MOST_PAIRS_SHOWN).map(([i, j]) => `${i}↔${j}`);
    if (matches === undefined)
      facts.push([
        "Path",
        `${counted(pairs.length, "pair")}, at most ${counted(shift, "sample")} apart`,
      ]);
    facts.push(["Pairs", first.join(" ") + (pairs.length > first.length ? " …" : "")]);
  }
  if (Array.isArray(edits)) {
    facts.push(["Edits", countEdits(edits)]);
    drawn.push(...(await drawEdits(prepared[0] as SymbolList, prepared[1] as SymbolList, edits)));
  }
  return [facts, ...drawn];
}

function fitFacts({ sets, prepared, alignment }: Compared): Fact[] {
  const fit = alignment as LinearLcssAlignment;
  const { matches, upperBound, proven, flat } = fit;
  const longer = Math.max(prepared[0].length, prepared[1].length);
  const proof = proven
    ? "no line has more"
    : `unproven: no line has more than ${formatCount(upperBound)}`;
  return [
    [
      "Line",
      describeLine(
        fit,
        sets.map((set) => shorten(titleOf(set), 32)),
      ),
    ],
    [
      "Matched",
      `${counted(matches, "match", "matches")} in ${counted(longer, "sample")}; ${proof}`,
    ],
    ["Flat line", `${formatNumber(flat.value)} (${counted(flat.matches, "match", "matches")})`],
  ];
}

/** Tells the user if a fitted line is flat or a mirror image. */
export function warnOfFit({ measure, alignment }: Compared): void {
  const doubt =
    fitsLine(measure) && alignment.transform && doubtOf(alignment as LinearLcssAlignment);
  if (doubt) notify(`${DOUBTS[doubt]}.`);
}

/** The picture that suits an alignment. */
export function plotAlignment(
  heading: Heading,
  { measure, usage, sets, prepared, alignment }: Compared,
): Report["plot"] {
  const { edits = [], pairs, matches, transform, direction } = alignment;
  return (plots) => {
    if (sets[0].kind === "symbols") {
      return plots.editPath(
        heading,
        sets.map((set) => titleOf(set)),
        prepared as readonly SymbolList[],
        edits,
      );
    }
    const [a, b] = sets.map((set) => lineOf(set, 0, measure));
    if (usage.transforms.includes("sax"))
      return plots.saxWords(heading, 2, (index) => [a, b][index], usage.options);
    if (!pairs?.length) return plots.panels(heading, 1, () => ({ title: "", lines: [a, b] }));
    if (matches === undefined) return plots.warping(heading, a, b, pairs);
    const fit = transform ?? { slope: 1, intercept: 0, ...usage.options };
    return direction === "y-onto-x"
      ? plots.matching(
          heading,
          b,
          a,
          pairs.map(([i, j]) => [j, i]),
          fit,
        )
      : plots.matching(heading, a, b, pairs, fit);
  };
}
