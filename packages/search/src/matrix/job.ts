import type { NumberArray, Prepared } from "@seqsim/core";
import { badCall, type Engine } from "@seqsim/core/engine";
import { notANumber } from "../best/collectors.js";
import { Rows } from "../best/rows.js";
import type { Job, Steps, Work } from "../jobs/job.js";
import { alwaysFits, ARRAYS, findMisfit, type ArrayName } from "./cells.js";

// About what it costs to copy a cell across the diagonal. A cheaper cell is computed twice.
const MIRROR_MS_PER_CELL = 2e-6;

interface MatrixData {
  rows: readonly Prepared[];
  columns: readonly Prepared[];
  /** The number of `rows[0]` in the whole matrix. */
  firstRow: number;
  cutoff: number;
  arrayName: ArrayName;
  isSymmetric: boolean;
  /** The matrix itself, which the calling thread writes to directly. */
  out?: NumberArray;
}

interface MatrixPart {
  /** The rows, unless they are in the matrix already. */
  values?: NumberArray;
  /** Whether the cells left of the diagonal were left out, to be mirrored. */
  isHalf: boolean;
}

class MatrixWork implements Work<MatrixPart> {
  private readonly engine: Engine;
  private readonly data: MatrixData;
  private readonly source: Rows;
  private msPerCell = Infinity;

  constructor(engine: Engine, data: MatrixData) {
    this.engine = engine;
    this.data = data;
    this.source = new Rows(engine, data.columns);
  }

  *run(from: number, to: number): Steps<MatrixPart> {
    const { rows, columns, arrayName, isSymmetric, out } = this.data;
    const width = columns.length;
    const target = out ?? new ARRAYS[arrayName]((to - from) * width);
    const isHalf = isSymmetric && this.msPerCell > MIRROR_MS_PER_CELL;
    const startedAt = performance.now();
    let cells = 0;
    for (let row = from; row < to; row++) {
      const rowStart = (out ? row : row - from) * width;
      const firstColumn = isHalf ? row : 0;
      yield* this.source.read(rows[row], this.data, firstColumn, width, (values, left, right) =>
        this.store(values.subarray(left, right), target, rowStart + left, row, left),
      );
      cells += width - firstColumn;
    }
    this.msPerCell = (performance.now() - startedAt) / cells;
    return { values: out ? undefined : target, isHalf };
  }

  private store(
    values: NumberArray,
    target: NumberArray,
    offset: number,
    row: number,
    column: number,
  ): void {
    const { sign, worst } = this.engine;
    const { cutoff, arrayName, firstRow } = this.data;
    if (cutoff !== worst) {
      values = new Float64Array(values).map((value) =>
        sign * value > sign * cutoff ? worst : value,
      );
    }
    target.set(values, offset);
    const misfit = alwaysFits(values, target) ? -1 : findMisfit(values, target, offset);
    if (misfit < 0) return;
    if (Number.isNaN(values[misfit])) throw notANumber(this.engine);
    throw badCall(
      `pairwise: the value ${values[misfit]} at row ${firstRow + row}, column ` +
        `${column + misfit} does not fit out, which is a ${arrayName}. Pass a wider array.`,
    );
  }
}

/** A unit is a row. */
export const matrixJob: Job<MatrixData, MatrixPart> = {
  name: "matrix",
  start: (engine, data) => new MatrixWork(engine, data),
  buffers: ({ values }) => (values ? [values.buffer as ArrayBuffer] : []),
};
