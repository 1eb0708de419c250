import Papa from "papaparse";
import type { Content } from "../content.js";
import { faultAt } from "../faults.js";
import { findName, namesIds, namesLabels, placesOf } from "../names.js";
import { toLabel } from "../numbers.js";
import type { Reading } from "../options.js";
import { placeOfSample, Records } from "../records.js";
import type { Text } from "../text.js";
import { parseSamples, partsOf } from "./samples.js";

interface Attribute {
  readonly name: string;
  readonly type: "numeric" | "relational" | "nominal" | "other";
}

/** The types, by the word or mark that follows an attribute's name. */
const TYPES = /* @__PURE__ */ new Map<string, Attribute["type"]>([
  ["numeric", "numeric"],
  ["real", "numeric"],
  ["integer", "numeric"],
  ["relational", "relational"],
  ["{", "nominal"],
]);

/** The attributes that hold each part of a series, by their places. */
interface Roles {
  readonly values: readonly number[];
  readonly relational: number;
  readonly label: number;
  readonly id: number;
}

/** Weka's ARFF: a series per line, in numeric attributes or as channels in a relational one. */
export function readArff(text: Text, reading: Reading): Content {
  const { file } = reading;
  const lines = text.lines();
  const attributes = readAttributes(lines);
  const { values, relational, label, id } = findRoles(attributes, reading);
  const records = new Records(text.lineCount, file);
  for (const [record, line] of lines) {
    if (record.startsWith("%")) continue;
    const place = `line ${line}`;
    if (record.startsWith("{"))
      throw faultAt(file, place, "sparse ARFF is not read. Save it dense.");
    const cells = splitRecord(record);
    if (cells.length !== attributes.length) {
      throw faultAt(file, place, `${cells.length} values, but ${attributes.length} attributes.`);
    }
    const rows: [count: number, cellAt: (position: number) => string][] =
      relational < 0
        ? [[values.length, (position) => cells[values[position]]]]
        : cells[relational].split("\\n").map((row) => partsOf(row, ","));
    records.add({
      channels: rows.map((row, channel) =>
        parseSamples(...row, file, (position) => placeOfSample(place, channel, position)),
      ),
      place: line,
      name: id < 0 ? undefined : cells[id].trim(),
      label: label < 0 ? undefined : toLabel(cells[label]),
    });
  }
  const content = records.toContent();
  // Weka marks a test set by a question mark for each class.
  return content.labels?.some((text) => text !== "?") ? content : { ...content, labels: undefined };
}

/** Takes the lines up to `@data`, and gives the attributes that are not inside another. */
function readAttributes(lines: Iterator<[string, number]>): Attribute[] {
  const attributes: Attribute[] = [];
  let isNested = false;
  for (
    let next = lines.next();
    !next.done && !/^@data\b/i.test(next.value[0]);
    next = lines.next()
  ) {
    const [line] = next.value;
    if (/^@end\b/i.test(line)) isNested = false;
    const parts = /^@attribute\s+(?:'([^']*)'|"([^"]*)"|([^\s{]+))\s*(\{|\w*)/i.exec(line);
    if (!parts || isNested) continue;
    const type = TYPES.get(parts[4].toLowerCase()) ?? "other";
    isNested = type === "relational";
    attributes.push({ name: parts[1] ?? parts[2] ?? parts[3], type });
  }
  return attributes;
}

function findRoles(attributes: readonly Attribute[], reading: Reading): Roles {
  const names = attributes.map(({ name }) => name);
  const find = (name: string | undefined, usual: number): number =>
    name === undefined || name === "none" || (reading.like && placesOf(name, names).length === 0)
      ? usual
      : findName(reading.file, "column", name, names);
  const lastNominal = attributes.findLastIndex(({ type }) => type === "nominal");
  const label = find(
    reading.label,
    lastNominal >= 0 ? lastNominal : names.findLastIndex(namesLabels),
  );
  const id = find(reading.id, names.findIndex(namesIds));
  return {
    values: [...names.keys()].filter(
      (i) => attributes[i].type === "numeric" && i !== label && i !== id,
    ),
    relational: attributes.findIndex(({ type }) => type === "relational"),
    label,
    id,
  };
}

function splitRecord(record: string): string[] {
  const quoteChar = /['"]/.exec(record)?.[0];
  if (!quoteChar) return record.split(",");
  const tight = record.replace(/, +(?=['"])/g, ",");
  const config = { delimiter: ",", newline: "\n", quoteChar, escapeChar: "\\" } as const;
  return Papa.parse<string[]>(tight, config).data[0] ?? [];
}
