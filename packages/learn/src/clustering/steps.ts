import { nextTurn, type Steps } from "@seqsim/search/tasks";

const SLICE_MS = 10;

/** Runs steps to their end, and pauses now and then so that an abort gets through. */
export async function runSteps<Result>(
  steps: Steps<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  for (let resumedAt = performance.now(); ;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - resumedAt < SLICE_MS) continue;
    await nextTurn();
    signal?.throwIfAborted();
    resumedAt = performance.now();
  }
}
