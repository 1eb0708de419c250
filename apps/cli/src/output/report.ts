import type { Shard } from "@seqsim/search";
import type { Chart } from "../plots/chart.js";
import type { Usage } from "../usage.js";

/** A cell of a table. `undefined` is an empty one. */
export type Cell = string | number | undefined;

/** A list that arrives in parts, and is written as it does. No part is empty. */
export type Batches<Item> = Iterable<readonly Item[]> | AsyncIterable<readonly Item[]>;

/** A text in the order that it is written. */
export type Parts = Iterable<string> | AsyncIterable<string>;

/** A list in a JSON report that is written part by part, and never held as one text. */
export class Streamed {
  readonly batches: Batches<unknown>;

  constructor(batches: Batches<unknown>) {
    this.batches = batches;
  }
}

export interface Table {
  readonly columns: readonly string[];
  readonly rows: Batches<readonly Cell[]>;
  /** Present if these rows are one share of the table. */
  readonly shard?: Shard;
}

/** Only the first shard has a header, so that the outputs can be joined as they are. */
export const isContinued = ({ shard }: Table): boolean => (shard?.part ?? 1) > 1;

/** A label and what it says, such as `["Errors", "2 of 100"]`. */
export type Fact = readonly [label: string, text: string];

/** A piece of the output for people: a line as it is, a list of facts, or a table. */
export type Block = string | readonly Fact[] | Table;

/** What a command found, in each form that can be asked for. Only one of the forms is read. */
export interface Report {
  /** The measure and options in force. Every form names them. */
  readonly usage?: Usage;
  /** For `--json`. */
  readonly json: Readonly<Record<string, unknown>>;
  /** For `--csv`. */
  readonly table: Table;
  /** For people. By default, the table. */
  readonly blocks?: readonly Block[];
  /** For `--plot`. It is handed the plots, so that they load only then. */
  readonly plot?: (plots: typeof import("../plots/index.js")) => Chart;
}

/** Makes the items from 0 to `count` only as they are written, `size` at a time. */
export function* inBatches<Item>(
  count: number,
  make: (index: number) => Item,
  size = 4096,
): Generator<Item[]> {
  for (let from = 0; from < count; from += size) {
    yield Array.from({ length: Math.min(size, count - from) }, (_, i) => make(from + i));
  }
}

/** A table of records, with a column for each field that any of them has. */
export function tableOf(
  records: readonly Readonly<Record<string, Cell>>[],
  ...always: string[]
): Table {
  const columns = new Set(always);
  for (const record of records) {
    for (const field in record) if (record[field] !== undefined) columns.add(field);
  }
  const fields = [...columns];
  return {
    columns: fields,
    rows: inBatches(records.length, (i) => fields.map((field) => records[i][field])),
  };
}
