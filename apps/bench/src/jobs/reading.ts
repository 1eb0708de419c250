import { readSequences, type SequenceSet } from "@seqsim/formats";
import { randomWalks } from "../data.js";
import { defineJob, type Job } from "../job.js";

interface Shape {
  header?: string;
  /** A line of the file, given its number and a source of cells. */
  line(row: number, cells: (count: number) => string[]): string;
  /** Reads a line as a script would that was written for this shape alone. */
  parse: (line: string) => unknown;
}

const minute = (row: number): string => new Date(row * 60_000).toISOString();

const SHAPES: Record<string, Shape> = {
  ucr: {
    line: (row, cells) => [row % 5, ...cells(500)].join("\t"),
    parse: (line) => line.split("\t").map(Number),
  },
  "million-cell-rows": {
    line: (row, cells) => `${row % 2}${`,${cells(1000).join()}`.repeat(1000)}`,
    parse: (line) => line.split(",").map(Number),
  },
  wide: {
    header: "time,a,b,c,d,e,f,g,h",
    line: (row, cells) => [minute(row), ...cells(8)].join(),
    parse: (line) => line.split(",").map((cell, column) => (column ? +cell : Date.parse(cell))),
  },
  long: {
    header: "id,step,value",
    line: (row, cells) => [`s${row >> 10}`, row % 1024, ...cells(1)].join(),
    parse: (line) => line.split(",").map((cell, column) => (column ? +cell : cell)),
  },
  numbers: { line: (_, cells) => cells(1)[0], parse: Number },
  "json-lines": {
    line: (_, cells) => `[${cells(500).join()}]`,
    parse: (line): unknown => JSON.parse(line),
  },
  words: { line: (row) => `w${(row * 7919).toString(36)}`, parse: (line) => line.trim() },
};

/** Recognising a file and checking each cell may take as long again as parsing it. */
const GOAL = 0.5;

/** Written straight into bytes, so that making the file does not set the peak memory. */
function write(shape: Shape, size: number): Uint8Array {
  const pool = Array.from(randomWalks(1, 5000)[0], (value) => value.toFixed(5));
  const bytes = Buffer.alloc(size + 10_000_000);
  let end = shape.header ? bytes.write(`${shape.header}\n`) : 0;
  for (let row = 0; end < size; row++) {
    const start = (row * 37) % 4000;
    end += bytes.write(`${shape.line(row, (count) => pool.slice(start, start + count))}\n`, end);
  }
  return bytes.subarray(0, end);
}

const describe = ({ sequences }: SequenceSet): string =>
  `${sequences.length} × ${sequences[0].length}`;

export default Object.entries(SHAPES).flatMap(([name, shape]): Job[] =>
  [10, 100].map((megabytes) =>
    defineJob({
      name: `read/${name}/${megabytes}MB`,
      goal: GOAL,
      input: () => write(shape, megabytes * 1e6),
      ours: async (bytes) => describe(await readSequences(bytes)),
      note: (shown) => shown,
      peers: [
        {
          name: "a script that knows the shape",
          baseline: true,
          differs: "it recognises and checks nothing",
          prepare: (bytes) => () => {
            const lines = new TextDecoder().decode(bytes).trimEnd().split("\n");
            return lines.map(shape.parse).length;
          },
        },
      ],
    }),
  ),
);
