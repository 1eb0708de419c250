import { readSequences, type SequenceSet } from "@seqsim/formats";
import { randomWalks } from "../data.js";
import { defineJob, type Job } from "../job.js";

interface Shape {
  header?: string;
  /** A line of the file, given its number and a source of cells. */
  line(row: number, cells: (count: number) => string[]): string;
}

const minute = (row: number): string => new Date(row * 60_000).toISOString();

const SHAPES: Record<string, Shape> = {
  ucr: { line: (row, cells) => [row % 5, ...cells(500)].join("\t") },
  wide: { header: "time,a,b,c,d,e,f,g,h", line: (row, cells) => [minute(row), ...cells(8)].join() },
  long: {
    header: "id,step,value",
    line: (row, cells) => [`s${row >> 10}`, row % 1024, ...cells(1)].join(),
  },
  numbers: { line: (_, cells) => cells(1)[0] },
  "json-lines": { line: (_, cells) => `[${cells(500).join()}]` },
  words: { line: (row) => `w${(row * 7919).toString(36)}` },
};

/** Written straight into bytes, so that making the file does not set the peak memory. */
function write(shape: Shape, size: number): Uint8Array {
  const pool = Array.from(randomWalks(1, 5000)[0], (value) => value.toFixed(5));
  const bytes = Buffer.alloc(size + 10_000);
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
      input: () => write(shape, megabytes * 1e6),
      ours: async (bytes) => describe(await readSequences(bytes)),
      note: (shown) => shown,
      peers: [
        {
          name: "decoding and splitting into cells",
          baseline: true,
          differs: "it recognises, parses and checks nothing",
          prepare: (bytes) => () => {
            const lines = new TextDecoder().decode(bytes).split("\n");
            return lines.reduce((count, line) => count + line.split(/[,\t]/).length, 0);
          },
        },
      ],
    }),
  ),
);
