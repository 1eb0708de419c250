import { describeValue } from "@seqsim/core/engine";
import { fault } from "../faults.js";
import { placesOf } from "../names.js";
import { isEvenlySpaced } from "../numbers.js";
import type { Reading } from "../options.js";
import type { Text } from "../text.js";
import { columnKinds, isValue, kindOf, laterHalf } from "./cells.js";
import { SAMPLE_ROWS } from "./grid.js";
import { createSplitter, DELIMITERS, type Delimiter } from "./split.js";

/** The start of a line tells as much about its delimiter as all of it. */
const LINE_START = 500;
const SAMPLE_SIZE = 8000;

/** The first lines of a file, split by one delimiter. */
interface Trial {
  readonly delimiter: Delimiter;
  readonly first: readonly string[];
  readonly rows: readonly string[][];
  /** The share of numbers and times among the cells that hold anything. */
  readonly score: number;
}

function sampleLines(text: Text): string[] {
  const lines: string[] = [];
  let size = 0;
  for (const line of text.lineStarts(LINE_START)) {
    if (/^(#\s|sep=.$)/.test(line)) continue;
    size += line.length;
    if (lines.push(line) === SAMPLE_ROWS || size > SAMPLE_SIZE) break;
  }
  return lines;
}

function tryDelimiter(lines: readonly string[], delimiter: Delimiter): Trial {
  const splitLines = createSplitter(delimiter);
  const split = (line: string): string[] => splitLines(line).data[0] ?? [];
  const rows = laterHalf(lines).map(split);
  const kinds = rows
    .flat()
    .map(kindOf)
    .filter((kind) => kind !== "missing");
  const score = kinds.filter(isValue).length / (kinds.length || 1);
  return { delimiter, first: split(lines[0] ?? ""), rows, score };
}

/** Of the delimiters that split most lines, the one that leaves the most numbers and times. */
function bestTrial(lines: readonly string[]): Trial {
  const isOnMostLines = (mark: string): boolean =>
    2 * laterHalf(lines).filter((line) => line.includes(mark)).length >= laterHalf(lines).length;
  const trials = (Object.keys(DELIMITERS) as Delimiter[])
    .filter((delimiter) => delimiter === "none" || isOnMostLines(DELIMITERS[delimiter]))
    .map((delimiter) => tryDelimiter(lines, delimiter))
    .filter(({ delimiter, rows }) => delimiter === "none" || rows.some((row) => row.length > 1))
    // Spaces are inside names and sentences too.
    .filter(({ delimiter, score }) => delimiter !== "space" || score > 0.5);
  // A header that splits as the rows do speaks for its delimiter.
  const merit = ({ first, rows, score }: Trial): number =>
    score + (first.length > 1 && first.length === rows[0].length ? 0.25 : 0);
  return trials.reduce((best, trial) => (merit(trial) > merit(best) ? trial : best));
}

/** Tells a table from a list of strings, some of which may hold commas or digits. */
export function looksLikeTable(text: Text, { name, label }: Reading): boolean {
  const lines = sampleLines(text);
  const { delimiter, first, rows, score } = bestTrial(lines);
  if (delimiter === "none") {
    // Leading zeros mark codes, such as postcodes or bit strings.
    const hasCodes = lines.some((line) => /^0\d+$/.test(line));
    return score >= 0.5 && columnKinds(rows, 1)[0] === "number" && !hasCodes;
  }
  const namesColumn = [name, label].some((word) => word && placesOf(word, first).length > 0);
  const width = Math.max(...rows.map((cells) => cells.length));
  return namesColumn || columnKinds(rows, width).includes("number");
}

export function findDelimiter(text: Text, reading: Reading): Delimiter {
  const lines = sampleLines(text);
  const { delimiter } = bestTrial(lines);
  const start = lines.findIndex((line) => kindOf(line) === "number");
  const body = lines.slice(start).filter((line) => kindOf(line) !== "missing");
  if (delimiter !== "comma" || start < 0 || !body.every((line) => kindOf(line) === "number"))
    return delimiter;
  if (start > 0)
    return createSplitter("comma")(lines[start - 1]).data[0].length > 1 ? "comma" : "none";
  return holdOneNumberEach(body, reading) ? "none" : "comma";
}

/** With no header, lines such as `12,5` hold one number or two. */
function holdOneNumberEach(
  lines: readonly string[],
  { file, decimal, layout, label }: Reading,
): boolean {
  // The header that pandas gives a series and its index.
  if (lines[0] === ",0") return false;
  if (decimal) return decimal === "comma";
  if (lines.some((line) => !line.includes(",") || /,0\d|\..*,/.test(line))) return true;
  const isCounted = isEvenlySpaced(lines.map((line) => parseInt(line)));
  if (layout || label || isCounted || lines.some((line) => /,.*[,.]/.test(line))) return false;
  throw fault(
    file,
    `${describeValue(lines[0])} may be one number or two. ` +
      `Pass --decimal comma for one, or --decimal point for two.`,
  );
}
