import type { Resolved } from "@seqsim/core";
import { badCall, overLimit } from "@seqsim/core/engine";
import { branchAndBound } from "./branch-and-bound.js";
import type { Problem, Verdict } from "./problem.js";
import { countEnds, countVertices, tryRandomVertices, tryVertices } from "./vertices.js";

const MIN_RUNS = 10;
const DEFAULT_BETA = 0.05;
const DEFAULT_TRIALS = 1000;
/** The default work limit, in steps of some nanoseconds: see {@link Problem.steps}. */
const MAX_STEPS = 1.2e9;
/** A cover holds up to about the square of this many stabbed sets, all in memory. */
const MAX_ENDS_PER_GAP = 600;

/** The options that say how the best line is sought. */
export const solverOptions = {
  solver: {
    type: "choice",
    choices: ["exact", "approximate", "randomized", "exact-vertices", "approximate-cover"],
    default: "exact",
    help: "How the line is found; the last two are the paper's own, for about 100 samples",
  },
  beta: {
    type: "number",
    above: 0,
    max: 1,
    help: `How far an approximate or randomized value may fall short; ${DEFAULT_BETA} for the approximate solvers`,
  },
  trials: {
    type: "integer",
    min: 1,
    help: `Lines for the randomized solver to try; ${DEFAULT_TRIALS} unless beta is given`,
  },
  seed: { type: "integer", default: 1, help: "Chooses the randomized solver's lines" },
  maxRuns: {
    type: "integer",
    min: MIN_RUNS,
    help: "The work limit, in LCSS runs; by default what takes some seconds",
  },
} as const;

type Options = Resolved<typeof solverOptions>;

/** Runs the chosen solver. It may stop once the answer is sure to be under `needed`. */
export function solve(problem: Problem, options: Options, needed: number): Verdict {
  checkUse(options);
  const { solver, beta = DEFAULT_BETA } = options;
  const gap = solver.startsWith("exact") ? 0 : Math.floor(beta * problem.longerLength);
  const maxRuns = options.maxRuns ?? affordableRuns(problem);

  switch (solver) {
    case "exact":
    case "approximate": {
      // Most of its runs skip most rows, so by default it counts the work and not the runs.
      const hasRoom = options.maxRuns
        ? (runs: number) => problem.runs + runs <= maxRuns
        : () => problem.steps < MAX_STEPS;
      return branchAndBound(problem, { gap, needed, hasRoom });
    }
    case "randomized": {
      const trials =
        options.trials ??
        (options.beta ? trialsFor(problem, gap) : Math.min(DEFAULT_TRIALS, maxRuns));
      refuseOver(maxRuns, trials, solver, "approximate");
      tryRandomVertices(problem, trials, options.seed);
      return { upperBound: problem.mostMatches, finished: true };
    }
    case "exact-vertices":
      refuseOver(maxRuns, countVertices(problem), solver, "exact");
      tryVertices(problem);
      return { upperBound: problem.matches, finished: true };
    case "approximate-cover":
      refuseOver(maxRuns, countVertices(problem), solver, "approximate");
      refuseFineCover(problem, gap);
      tryVertices(problem, gap);
      return { upperBound: Math.min(problem.matches + gap, problem.mostMatches), finished: true };
  }
}

function affordableRuns({ stepsPerRun, radius, longerLength }: Problem): number {
  const runs = Math.floor(MAX_STEPS / stepsPerRun);
  if (runs >= MIN_RUNS) return runs;
  throw overLimit(
    `linear-lcss: with a window of ${radius} on ${longerLength} samples, the work limit allows ` +
      `only ${runs} LCSS runs. Narrow the window, or set maxRuns.`,
  );
}

/**
 * Enough trials to come within `gap` 19 times in 20. About (gap + 1)² / 2 of the ends² / 2 vertices
 * lie within `gap` crossings of the best line (Lemma 2.1), and e⁻³ is under 1 / 20.
 */
const trialsFor = (problem: Problem, gap: number): number =>
  Math.ceil(3 * (countEnds(problem) / (gap + 1)) ** 2);

function checkUse({ solver, beta, trials }: Options): void {
  if (trials !== undefined && (solver !== "randomized" || beta !== undefined)) {
    throw badCall(`linear-lcss: trials is for the solver "randomized", in place of beta.`);
  }
  if (beta !== undefined && solver.startsWith("exact")) {
    throw badCall(
      `linear-lcss: the solver "${solver}" takes no beta. Use the solver "approximate".`,
    );
  }
}

function refuseOver(maxRuns: number, lines: number, solver: string, better: string): void {
  if (lines <= maxRuns) return;
  throw overLimit(
    `linear-lcss: the solver "${solver}" has ${lines} lines to try here, and maxRuns allows ` +
      `${maxRuns}. Use the solver "${better}", which needs far fewer.`,
  );
}

function refuseFineCover(problem: Problem, gap: number): void {
  if (countEnds(problem) / (gap + 1) <= MAX_ENDS_PER_GAP) return;
  throw overLimit(
    `linear-lcss: the solver "approximate-cover" cannot cover the lines among ` +
      `${problem.pairCount} pairs to within ${gap} matches. Raise beta, or use the solver "approximate".`,
  );
}
