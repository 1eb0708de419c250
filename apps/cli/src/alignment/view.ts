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
  const { measure, prepared, alignment } = compared;
  const facts = [
    ...(fitsLine(measure) ? fitFacts(compared) : numberFacts(compared)),
    ...pairFacts(alignment),
  ];
  const { edits } = alignment;
  if (!Array.isArray(edits)) return [facts];
  const drawn = await drawEdits(prepared[0] as SymbolList, prepared[1] as SymbolList, edits);
  return [[...facts, ["Edits", countEdits(edits)]], ...drawn];
}

/** The numbers in an alignment that have not been shown yet, such as MREED's three terms. */
function numberFacts({ usage, alignment }: Compared): Fact[] {
  return Object.entries(alignment)
    .filter(
      ([name, value]) => typeof value === "number" && name !== "value" && !(name in usage.options),
    )
    .map(([name, value]) => [capitalize(wordsOf(name, " ")), formatNumber(value as number)]);
}

function pairFacts({ pairs, matches }: Compared["alignment"]): Fact[] {
  if (!Array.isArray(pairs) || pairs.length === 0) return [];
  const first = pairs.slice(0, MOST_PAIRS_SHOWN).map(([i, j]) => `${i}↔${j}`);
  const listed: Fact = ["Pairs", first.join(" ") + (pairs.length > first.length ? " …" : "")];
  if (matches !== undefined) return [listed];
  const shift = pairs.reduce((most, [i, j]) => Math.max(most, Math.abs(i - j)), 0);
  const path = `${counted(pairs.length, "pair")}, at most ${counted(shift, "sample")} apart`;
  return [["Path", path], listed];
}

function fitFacts({ sets, prepared, alignment }: Compared): Fact[] {
  const fit = alignment as LinearLcssAlignment;
  const { matches, upperBound, proven, flat } = fit;
  const names = sets.map((set) => shorten(titleOf(set), 32));
  const samples = counted(Math.max(prepared[0].length, prepared[1].length), "sample");
  const proof = proven
    ? "no line has more"
    : `unproven: no line has more than ${formatCount(upperBound)}`;
  return [
    ["Line", describeLine(fit, names)],
    ["Matched", `${counted(matches, "match", "matches")} in ${samples}; ${proof}`],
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
      const names = sets.map((set) => titleOf(set));
      return plots.editPath(heading, names, prepared as readonly SymbolList[], edits);
    }
    const [a, b] = sets.map((set) => lineOf(set, 0, measure));
    if (usage.transforms.includes("sax")) {
      return plots.saxWords(heading, 2, (index) => [a, b][index], usage.options);
    }
    if (!pairs?.length) return plots.panels(heading, 1, () => ({ title: "", lines: [a, b] }));
    if (matches === undefined) return plots.warping(heading, a, b, pairs);
    // Plain LCSS is given its line as options.
    const fit = transform ?? { slope: 1, intercept: 0, ...usage.options };
    if (direction !== "y-onto-x") return plots.matching(heading, a, b, pairs, fit);
    const swapped = pairs.map(([i, j]) => [j, i] as const);
    return plots.matching(heading, b, a, swapped, fit);
  };
}
