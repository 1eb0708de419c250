import type { Resolved } from "@seqsim/core";
import { branchAndBound } from "./branch-and-bound.js";
import type { Problem, Verdict } from "./problem.js";

export const solverOptions = {
  solver: { type: "choice", choices: ["exact"], default: "exact", help: "How the line is found" },
  maxRuns: { type: "integer", min: 10, help: "The work limit, in LCSS runs" },
} as const;

export function solve(
  problem: Problem,
  options: Resolved<typeof solverOptions>,
  needed: number,
): Verdict {
  return branchAndBound(problem, { gap: 0, needed, maxRuns: options.maxRuns ?? 1e6 });
}
