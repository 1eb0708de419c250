import { expect, test } from "vitest";
import { lines, open, plain, read, refusal } from "./support.js";

const VALUES = { a: [1.5, 2, 3], b: [6, 5, 7] };
const DAYS = ["2024-01-01", "2024-01-02", "2024-01-03"];
const records = Object.entries(VALUES).map(([name, values]) => ({ name, values }));
const rows = DAYS.map((date, i) => ({ date, a: VALUES.a[i], b: VALUES.b[i] }));
const keyed = (keys) =>
  Object.fromEntries(
    records.map(({ name, values }) => [
      name,
      Object.fromEntries(keys.map((key, i) => [key, values[i]])),
    ]),
  );

test.each(
  Object.entries({
    "a key per series": VALUES,
    "a key per series, and a title": { title: "x", ...VALUES },
    "a key per column": { dates: DAYS, ...VALUES },
    "years as a column": { years: [2001, 2002, 2003], ...VALUES },
    records,
    "records with times": records.map((record) => ({ time: [0, 1, 2], ...record })),
    "records with dates, newest first": records.map(({ name, values }) => ({
      name,
      dates: DAYS.toReversed(),
      values: values.toReversed(),
    })),
    "records of points": records.map(({ name, values }) => ({
      name,
      data: values.map((v, i) => [DAYS[i], v]),
    })),
    "records by name": { a: { values: VALUES.a }, b: { values: VALUES.b } },
    "records in a wrapper": { status: "ok", results: records },
    "series in a wrapper": { series: VALUES },
    "numbers in quotes": records.map(({ name, values }) => ({ name, values: values.map(String) })),
    "null padding": { a: [null, ...VALUES.a], b: [...VALUES.b, null] },
    rows,
    "rows, newest first": rows.toReversed(),
    "long rows": records.flatMap(({ name, values }) =>
      values.map((value, t) => ({ id: name, t, value })),
    ),
    "pandas' columns": keyed([0, 1, 2]),
    "pandas' columns by time": keyed(DAYS.map(Date.parse)),
    "pandas' index": Object.fromEntries(rows.map(({ date, ...rest }) => [date, rest])),
    "pandas' split": { columns: ["a", "b"], index: DAYS, data: rows.map(({ a, b }) => [a, b]) },
  }),
)("%s", async (_, value) => {
  expect(await read("f.json", JSON.stringify(value))).toEqual(VALUES);
  expect(await read("-", JSON.stringify(value, null, 2))).toEqual(VALUES);
  if (Array.isArray(value))
    expect(await read("-", lines(...value.map((item) => JSON.stringify(item))))).toEqual(VALUES);
});

test.each([
  ["[1, 2, 3]", [[1, 2, 3]]],
  ["[1, 2, NaN]", [[1, 2]]],
  [
    "[[1, 2], [3, 4, 5]]",
    [
      [1, 2],
      [3, 4, 5],
    ],
  ],
  ['[["2024-01-02", 5], ["2024-01-01", 6]]', [[6, 5]]],
  ["[[1704067200000, 5], [1704153600000, 6], [1704240000000, 4]]", [[5, 6, 4]]],
  ['{"2024-01-02": 5, "2024-01-01": 6}', [[6, 5]]],
  [
    "[[[1, 2, 3], [4, 5, 6]]]",
    [
      [
        [1, 2, 3],
        [4, 5, 6],
      ],
    ],
  ],
  [
    "[[[1, 4], [2, 5], [3, 6]]]",
    [
      [
        [1, 2, 3],
        [4, 5, 6],
      ],
    ],
  ],
  [
    '[{"y": [3, 4], "x": [1, 2]}]',
    [
      [
        [1, 2],
        [3, 4],
      ],
    ],
  ],
  ['["cat", "NaN", "", "007"]', ["cat", "NaN", "", "007"]],
  ['{"words": ["cat", "dog"]}', ["cat", "dog"]],
  [
    '[["the", "cat"], ["a", 1]]',
    [
      ["the", "cat"],
      ["a", "1"],
    ],
  ],
  ['[{"id": "p", "text": "cat"}, {"id": "q", "text": "dog"}]', ["cat", "dog"]],
])("%s", async (file, sequences) => {
  expect(plain((await open("f.json", file)).sequences)).toEqual(sequences);
});

test.each([
  ['[{"Label": "Up", "values": [1]}, {"Label": 2, "values": [2]}]', {}],
  ['[{"kind": "Up", "values": [1]}, {"kind": 2, "values": [2]}]', { label: "kind" }],
  ['{"X": [[1], [2]], "y": ["Up", 2]}', {}],
])("labels in %s", async (file, options) => {
  expect((await open("f.json", file, options)).labels).toEqual(["Up", "2"]);
});

test("many short lists may be series or moments", async () => {
  const file = JSON.stringify(Array.from({ length: 30 }, (_, i) => [i, i % 4]));
  expect(await refusal("f.json", file)).toContain("--layout");
  expect((await open("f.json", file, { layout: "rows" })).sequences).toHaveLength(30);
  expect((await open("f.json", file, { layout: "columns" })).sequences).toHaveLength(1);
});

test.each([
  ["[]", "no sequences"],
  ['{"label": [], "X": []}', "no rows of data"],
  ["[1, 2,]", "not valid JSON"],
  ['{"a": [1]}\n{"a": [1}', "line 2"],
  ["[[1, 2], [3, true]]", "record 2, value 2: true is not a finite number"],
  ["[1, null, 3]", "record 1, value 2: a value is missing"],
  ["[[1, 2], []]", "record 2"],
  ["[[[1, 2], [3]]]", "channel 2 has 1 values"],
  ['[{"t": 0, "x": 1}, {"t": 1}, {"t": 2, "x": 1}]', 'record 2, key "x"'],
  ['[{"label": "a", "values": [1]}, {"values": [2]}]', "record 2: there is no label"],
  ['{"t": [1, 2], "x": [1]}', 'key "x": the length is 1'],
])("refuses %s", async (file, message) => {
  expect(await refusal("f.json", file)).toContain(message);
});
