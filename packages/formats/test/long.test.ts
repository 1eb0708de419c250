import { expect, test } from "vitest";
import { byName, lines, open, read, refusal, timesOf } from "./support.js";

const ROWS = [
  "a,2024-01-01,1.5",
  "a,2024-01-02,2",
  "a,2024-01-03,3",
  "b,2024-01-01,6",
  "b,2024-01-02,5",
  "b,2024-01-03,7",
];
const VALUES = { a: [1.5, 2, 3], b: [6, 5, 7] };
const LONG = lines("id,date,value", ...ROWS);

test.each(
  Object.entries({
    clean: LONG,
    "a padded title": `Rain report,,\n,,\n${LONG}`,
    "any names": lines("city,when,rain", ...ROWS),
    "no header": lines(...ROWS),
    "steps for dates": LONG.replace("date", "step").replaceAll("2024-01-0", ""),
    "steps and no header": lines(...ROWS).replaceAll("2024-01-0", ""),
    "days counted": LONG.replace("date", "day").replaceAll("2024-01-0", ""),
    "years in another language": lines("Land,Jahr,Wert", ...ROWS).replaceAll("2024-01-0", "200"),
    "no times": LONG.replace(/,.*,/g, ","),
    "sorted by date": lines("id,date,value", ...[0, 3, 1, 4, 2, 5].map((i) => ROWS[i])),
    shuffled: lines("id,date,value", ...[5, 1, 0, 3, 2, 4].map((i) => ROWS[i])),
    "newest first": lines("id,date,value", ...ROWS.toReversed()),
    "columns in reverse": LONG.replace(/(.*),(.*),(.*)/g, "$3,$2,$1"),
    "a padded id": LONG.replace("\na,", "\n a ,"),
    "pandas' index": lines(",id,date,value", ...ROWS.map((row, i) => `${i},${row}`)),
    "decimal commas": LONG.replaceAll(",", ";").replace(".", ","),
  }),
)("long form: %s", async (_, file) => {
  expect(await read("f.csv", file)).toEqual(VALUES);
  expect(await read("-", file)).toEqual(VALUES);
});

test("ids that are numbers need a usual name, or the flag", async () => {
  const file = LONG.replaceAll("\na", "\n7").replaceAll("\nb", "\n9");
  expect(await read("f.csv", file)).toEqual({ 7: VALUES.a, 9: VALUES.b });
  expect(await refusal("f.csv", file.replace("id", "shop"))).toContain('--id "shop"');
  expect(await read("f.csv#9", file.replace("id", "shop"), { id: "SHOP" })).toEqual({
    9: VALUES.b,
  });
});

test("several columns of values are channels, and an address chooses among both", async () => {
  const file = "id,t,x,y,class\na,0,1,2,Up\na,1,3,4,Up\nb,0,5,6,Down\nb,1,7,8,Down";
  const set = await open("f.csv", file);
  expect(byName(set).a).toEqual([
    [1, 3],
    [2, 4],
  ]);
  expect(set.labels).toEqual(["Up", "Down"]);
  expect(await read("f.csv#Y", file)).toEqual({ a: [2, 4], b: [6, 8] });
  expect(await read("f.csv#b,x", file)).toEqual({ b: [5, 7] });
  expect(await refusal("f.csv", file.replace("4,Up", "4,Down"))).toContain("line 3, column 5");
});

test("each series keeps its own times", async () => {
  const set = await open("f.csv", LONG.replace("b,2024-01-02,5\n", ""));
  expect(timesOf(set, 1)).toEqual(["2024-01-01", "2024-01-03"]);
});

test("a table with two keys is not mixed up", async () => {
  const file = lines(
    "country,what,date,value",
    ...ROWS.flatMap((row) => ["x", "y"].map((key) => row.replace(",", `,${key},`))),
  );
  expect(await refusal("f.csv", file)).toContain("--id a,b");
  expect((await read("f.csv", file, { id: "country,what" }))["b/y"]).toEqual(VALUES.b);
});

test("a missing id is a fault, and one typed in two ways gives a notice", async () => {
  expect(await refusal("f.csv", LONG.replace("\nb,", "\n,"))).toContain(
    'line 5, column 1 ("id"): the id is missing',
  );
  expect((await open("f.csv", LONG.replace("\nb,", "\nB,"))).notices.join()).toContain(
    '"B" and "b"',
  );
});

test("a gap is placed in the file as it is", async () => {
  const file = lines("id,date,value", ...ROWS.toReversed()).replace(",2\n", ",\n");
  expect(await refusal("f.csv", file)).toContain('line 6, column 3 ("value")');
  expect(await read("f.csv#b", file)).toEqual({ b: VALUES.b });
});
