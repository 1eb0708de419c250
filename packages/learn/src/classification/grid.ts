import type { Grid, Measure, OptionValues, Prepared, Transform } from "@seqsim/core";
import { badCall, describeValue, overLimit } from "@seqsim/core/engine";

const MAX_POINTS = 10_000;

function checkValues(owner: Measure | Transform, name: string, values: unknown): unknown[] {
  if (!Array.isArray(values) || values.length === 0) {
    const found = Array.isArray(values) ? "an empty one" : describeValue(values);
    throw badCall(`${owner.name}: the grid of ${name} must be a list of values, not ${found}.`);
  }
  for (const value of values as unknown[]) {
    const point: OptionValues = { [name]: value };
    (owner as Measure).with(point);
  }
  return values;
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
    checkValues(measure, name, typeof values === "function" ? [undefined] : values);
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
    const values = checkValues(
      stage,
      name,
      typeof axis === "function" ? axis(training() as never[]) : axis,
    );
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
