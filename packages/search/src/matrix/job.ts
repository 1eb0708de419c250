import type { NumberArray, Prepared } from "@seqsim/core";
import { badCall, type Engine } from "@seqsim/core/engine";
import { notANumber } from "../best/collectors.js";
import { Rows } from "../best/rows.js";
import type { Job, Steps, Work } from "../jobs/job.js";
import { alwaysFits, ARRAYS, findMisfit, type ArrayName } from "./cells.js";

interface MatrixData {
  rows: readonly Prepared[];
  columns: readonly Prepared[];
  /** The number of `rows[0]` in the whole matrix. */
  firstRow: number;
  cutoff: number;
  arrayName: ArrayName;
  /** Whether to leave out the cells left of the diagonal, which are mirrored later. */
  isSymmetric: boolean;
  /** The matrix itself, which the calling thread writes to directly. */
  out?: NumberArray;
}

/** Some rows of the matrix, unless they are in it already. */
type MatrixPart = NumberArray | undefined;

class MatrixWork implements Work<MatrixPart> {
  private readonly engine: Engine;
  private readonly data: MatrixData;
  private readonly source: Rows;
  private cutValues: Float64Array | undefined;

  constructor(engine: Engine, data: MatrixData) {
    this.engine = engine;
    this.data = data;
    this.source = new Rows(engine, data.columns, data.rows);
  }

  *run(from: number, to: number): Steps<MatrixPart> {
    const { rows, columns, cutoff, arrayName, isSymmetric, out } = this.data;
    const width = columns.length;
    const target = out ?? new ARRAYS[arrayName]((to - from) * width);
    for (let row = from; row < to; row++) {
      const rowStart = (out ? row : row - from) * width;
      yield* this.source.pace(rows[row], isSymmetric ? row : 0, width, (left, right) => {
        const all = this.source.row(rows[row], cutoff, left, right);
        const values = this.cut(all.subarray(left, right));
        target.set(values, rowStart + left);
        if (alwaysFits(values, target)) return;
        const misfit = findMisfit(values, target, rowStart + left);
        if (misfit >= 0) throw this.misfitError(values[misfit], row, left + misfit);
      });
    }
    return out ? undefined : target;
  }

  /** A batch may give any value for a pair past the cutoff. The matrix holds the worst. */
  private cut(values: NumberArray): NumberArray {
    const { sign, worst } = this.engine;
    const { cutoff, columns } = this.data;
    if (cutoff === worst) return values;
    const cut = (this.cutValues ??= new Float64Array(columns.length));
    for (let i = 0; i < values.length; i++) {
      cut[i] = sign * values[i] > sign * cutoff ? worst : values[i];
    }
    return cut.subarray(0, values.length);
  }

  private misfitError(value: number, row: number, column: number): Error {
    if (Number.isNaN(value)) return notANumber(this.engine);
    const { firstRow, arrayName } = this.data;
    return badCall(
      `pairwise: the value ${value} at row ${firstRow + row}, column ${column} does not fit ` +
        `out, which is a ${arrayName}. Pass a wider array.`,
    );
  }
}

/** A unit is a row. */
export const matrixJob: Job<MatrixData, MatrixPart> = {
  name: "matrix",
  start: (engine, data) => new MatrixWork(engine, data),
  buffers: (values) => (values ? [values.buffer as ArrayBuffer] : []),
};
