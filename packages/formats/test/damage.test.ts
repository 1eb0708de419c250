import { isSeqsimError } from "@seqsim/core";
import { commonRows, limits, readingOptions, readSequences } from "@seqsim/formats";
import fc from "fast-check";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { byName, plain, refusal } from "./support.js";

const SAMPLES = [
  'date,a,b\n2024-01-30,"1,250.5",\n2024-01-31,2,4\n2024-02-01,7,1\n',
  "Title\n\nyear;quarter;x\n2001;1;1,5\n2001;2;2\n2001;3;7\nTotal;;10,5\n",
  "id,t,x,label\na,0,1,u\na,1,2,u\nb,0,3,v\nb,1,4,v\n",
  "1\t0.5\t0.25\tNaN\n2\t1.5\t2.5\t3.5\n1\t0.1\t0.2\t0.3\n",
  "name,2001,2002\nPeru,1,2\nChad,3,4\n",
  "1,5\n2,25\n3\n",
  "cat\nSmith, John\n😀\n",
  ">a family=x\nACGT\n>b family=y\nTT\n",
  "@a\nACGT\n+\nIIII\n@b\nTT\n+\nII\n",
  "@timeStamps true\n@classLabel true a b\n@data\n(1,2),(2,3):(1,4),(2,5):a\n",
  "@relation r\n@attribute m relational\n@end m\n@attribute c {a,b}\n@data\n'1,2\\n3,4',a\n",
  "@relation r\n@attribute x numeric\n@attribute c {a,b}\n@data\n1,a\n?,b\n",
  '[{"name":"a","label":1,"t":[1,2],"values":[1,null]},{"name":"b","label":2,"values":[3]}]',
  '{"t":0,"x":1}\n{"t":1,"x":2}\n',
  '{"columns":["a"],"index":[0,1],"data":[[1],[2]]}',
];
const PIECES = [
  ...',;\t "\n\r#:@>[]{}()-.?0',
  "",
  "NaN",
  "1e999",
  "x",
  "\0",
  "2024-01-01",
  "1/2/24",
  "label",
  "t",
];

const edit = fc.record({ at: fc.nat(), cut: fc.nat(12), piece: fc.constantFrom(...PIECES) });
const damaged = fc
  .tuple(fc.constantFrom(...SAMPLES), fc.array(edit, { maxLength: 4 }))
  .map(([sample, edits]) =>
    edits.reduce((text, { at, cut, piece }) => {
      const start = at % (text.length + 1);
      return text.slice(0, start) + piece + text.slice(start + cut);
    }, sample),
  );
const scraps = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 12 })
  .map((pieces) => pieces.join(""));

const key = fc.constantFrom(
  "t",
  "values",
  "label",
  "data",
  "columns",
  "X",
  "y",
  "a",
  "0",
  "2024-01-01",
  "constructor",
);
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(0, 1.5, 1.7e9, null, true, "", "a", "2024-01-01"),
    fc.array(tie("json"), { maxLength: 3 }),
    fc.dictionary(key, tie("json"), { maxKeys: 3 }),
  ),
}));

const sometimes = (...values) =>
  fc.oneof(
    { weight: 4, arbitrary: fc.constant(undefined) },
    { weight: 1, arbitrary: fc.constantFrom(...values) },
  );
const options = fc.record({
  file: fc.constantFrom("-", "f.csv", "A_TRAIN"),
  format: sometimes(...readingOptions.format.choices),
  layout: sometimes(...readingOptions.layout.choices),
  missing: sometimes("drop", "interpolate"),
  name: sometimes("a", "1", "x,a"),
  label: sometimes("1", "label", "none"),
  id: sometimes("1"),
  header: sometimes(0, 1, 3),
  range: sometimes({ start: 1 }),
  from: sometimes("2002"),
});

/** Reading gives sound sequences, or one of our errors. */
async function expectSoundOrRefused(input, chosen) {
  let set;
  try {
    [set] = commonRows([await readSequences(input, chosen)]);
  } catch (error) {
    if (!isSeqsimError(error)) throw error;
    expect(error.message).not.toContain("\n");
    return;
  }
  expect(set.sequences.length).toBeGreaterThan(0);
  expect(set.names).toHaveLength(set.sequences.length);
  expect(set.labels ?? set.names).toHaveLength(set.sequences.length);
  if (set.kind === "symbols") return;
  set.sequences.forEach((series, index) => {
    const samples = plain(series).flat();
    expect(samples.length > 0 && samples.every(Number.isFinite)).toBe(true);
    expect(set.timeAt(index, 0)).not.toBe("NaN");
  });
}

test.each([
  ["damaged files", damaged],
  ["scraps of syntax", scraps],
  ["any JSON", json.map((value) => JSON.stringify(value))],
])("%s are read soundly or refused", async (_, input) => {
  await fc.assert(fc.asyncProperty(input, options, expectSoundOrRefused), {
    numRuns: 2000,
  });
});

test("damaged bytes and gzip are read soundly or refused", async () => {
  const packed = gzipSync(SAMPLES[0]);
  const flipped = fc
    .tuple(fc.nat(packed.length - 1), fc.nat(255))
    .map(([at, byte]) => packed.with(at, byte));
  const cut = fc.nat(packed.length).map((end) => packed.subarray(0, end));
  await fc.assert(
    fc.asyncProperty(fc.oneof(flipped, cut, fc.uint8Array()), (bytes) =>
      expectSoundOrRefused(bytes, {}),
    ),
  );
});

// At this length, time that grew with its square would run into the runner's limit.
test.each([...' ,"1[(:#=\n', "1,", "a ", '" ', ",\n", "\\"])(
  "a long run of %j ends",
  async (piece) => {
    for (const sample of [SAMPLES[0], SAMPLES[7], SAMPLES[9], SAMPLES[10], SAMPLES[12]]) {
      await expectSoundOrRefused(`${sample.slice(0, -3)}${piece.repeat(100_000)}x`, {});
    }
    await expectSoundOrRefused(`${piece.repeat(100_000)}x\n${SAMPLES[0]}`, {});
  },
);

test("any numbers come back exactly, however the table is saved", async () => {
  const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
  const rows = fc.array(fc.tuple(number, number), { minLength: 1 });
  const dialect = fc.constantFrom([",", "."], [";", ","], ["\t", "."], ["\t", ","], [" ", "."]);
  await fc.assert(
    fc.asyncProperty(
      rows,
      dialect,
      fc.constantFrom("\n", "\r\n"),
      async (values, [delimiter, mark], lineEnd) => {
        const body = values.map((row, i) =>
          [`2024-01-${10 + i}`, ...row].join(delimiter).replaceAll(".", mark),
        );
        const set = await readSequences(
          [["date", "a", "b"].join(delimiter), ...body].join(lineEnd),
        );
        expect(byName(set)).toEqual({ a: values.map(([a]) => a), b: values.map(([, b]) => b) });
      },
    ),
  );
});

test("input past a limit is refused", async () => {
  expect(await refusal("big", new Uint8Array(limits.bytes + 1))).toContain("500,000,000 bytes");
  expect(await refusal("wide.csv", "1,".repeat(limits.columns + 1))).toContain("2,000,000 columns");
});

test("gzip is not unpacked past the limit", async () => {
  const member = gzipSync(Buffer.alloc(limits.bytes / 50, "1\n"));
  await expect(readSequences(Buffer.concat(Array(500).fill(member)))).rejects.toMatchObject({
    code: "SEQSIM_OVER_LIMIT",
  });
});
