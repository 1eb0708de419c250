import type { Grid, Measure, OptionValues, Prepared, Transform } from "@seqsim/core";
import { badCall, describeValue, overLimit } from "@seqsim/core/engine";

const MAX_POINTS = 10_000;

function checkList(owner: string, name: string, values: unknown): unknown[] {
  if (Array.isArray(values) && values.length > 0) return values;
  const found = Array.isArray(values) ? "an empty one" : describeValue(values);
  throw badCall(`${owner}: the grid of ${name} must be a list of values, not ${found}.`);
}

/** Throws, before any work, unless the grid names free options and lists values that suit them. */
export function checkGrid(task: string, measure: Measure, grid: Grid): void {
  if (typeof grid !== "object" || grid === null || Array.isArray(grid)) {
    throw badCall(
      `${task}: grid must give lists by option name, as in { window: [0, 5] }, ` +
        `not ${describeValue(grid)}.`,
      TypeError,
    );
  }
  for (const [name, values] of Object.entries(grid)) {
    // Of a function, only the option's name can be checked before the data is at hand.
    const known = typeof values === "function" ? [undefined] : checkList(task, name, values);
    for (const value of known) measure.with<OptionValues>({ [name]: value });
  }
}

/**
 * Every choice of one stage's options, with the first declared option changing slowest.
 * `training` gives the sequences as the stage receives them, for grids that depend on the data.
 */
export function pointsOf(
  stage: Measure | Transform,
  grid: Grid,
  training: () => readonly Prepared[],
): OptionValues[] {
  let points: OptionValues[] = [{}];
  for (const [name, option] of Object.entries(stage.options)) {
    const axis = Object.hasOwn(grid, name) ? grid[name] : option.grid;
    if (axis === undefined) continue;
    const listed = typeof axis === "function" ? axis(training() as never[]) : axis;
    const values = checkList(stage.name, name, listed);
    if (points.length * values.length > MAX_POINTS) {
      throw overLimit(
        `${stage.name}: the grid has ${points.length * values.length} points or more, and the ` +
          `limit is ${MAX_POINTS}. List fewer values, or fix some options.`,
      );
    }
    points = points.flatMap((point) => values.map((value) => ({ ...point, [name]: value })));
  }
  return points;
}
