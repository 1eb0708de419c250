import type { GridBatch, OptionValues, Prepared } from "@seqsim/core";
import { Best, type Hit } from "../best/collectors.js";
import type { Job } from "../jobs/job.js";

interface GridData {
  items: readonly Prepared[];
  points: readonly OptionValues[];
  k: number;
  /** The calling thread has made its own already. */
  grid?: GridBatch<Prepared>;
}

/** A unit is an item, searched under every point at once. A part holds hits by item, then point. */
export const gridJob: Job<GridData, Hit[][][]> = {
  name: "grid",
  start: (engine, { items, points, k, grid = engine.ownGrid(items, points)! }) => ({
    *run(from, to) {
      const found: Hit[][][] = [];
      for (let item = from; item < to; item++) {
        const collectors = points.map(() => new Best(engine, { k }, item));
        grid.scan(items[item], collectors);
        found.push(collectors.map((best) => best.hits()));
        yield;
      }
      return found;
    },
  }),
};
