import { describeValue } from "@seqsim/core/engine";
import { fault } from "../faults.js";
import { placesOf } from "../names.js";
import { isEvenlySpaced } from "../numbers.js";
import type { Reading } from "../options.js";
import { BATCH_SIZE, linesOf } from "../text.js";
import { columnKinds, isValue, kindOf, laterHalf } from "./cells.js";
import { SAMPLE_ROWS } from "./grid.js";
import { DELIMITERS, splitLines, type Delimiter } from "./split.js";

/** The start of a line tells as much about its delimiter as all of it. */
const LINE_START = 500;

/** The first lines of a file, split by one delimiter. */
interface Trial {
  readonly delimiter: Delimiter;
  readonly first: readonly string[];
  readonly rows: readonly string[][];
  /** The share of numbers and times among the cells that hold anything. */
  readonly score: number;
}

function sampleLines(text: string): string[] {
  const lines: string[] = [];
  let size = 0;
  for (const [line] of linesOf(text)) {
    if (/^(#\s|sep=.$)/.test(line)) continue;
    size += Math.min(line.length, LINE_START);
    if (lines.push(line.slice(0, LINE_START)) === SAMPLE_ROWS || size > BATCH_SIZE / 4) break;
  }
  return lines;
}

function tryDelimiter(lines: readonly string[], delimiter: Delimiter): Trial {
  const split = (line: string): string[] => splitLines(line, delimiter).data[0] ?? [];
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
  return trials.reduce((best, trial) => (trial.score > best.score ? trial : best));
}

/** Tells a table from a list of strings, some of which may hold commas or digits. */
export function looksLikeTable(text: string, { name, label }: Reading): boolean {
  const { delimiter, first, rows, score } = bestTrial(sampleLines(text));
  if (delimiter === "none") {
    // Leading zeros mark codes, such as postcodes or bit strings.
    const isCode = ([cell]: string[]): boolean => /^0\d+$/.test(cell);
    return score >= 0.5 && columnKinds(rows, 1)[0] === "number" && !rows.some(isCode);
  }
  const namesColumn = [name, label].some((word) => word && placesOf(word, first).length > 0);
  return namesColumn || columnKinds(rows, rows[0].length).includes("number");
}

export function findDelimiter(text: string, reading: Reading): Delimiter {
  const lines = sampleLines(text);
  const best = bestTrial(lines);
  const isOneNumberPerLine =
    best.delimiter === "comma" && laterHalf(lines).every((line) => kindOf(line) === "number");
  return isOneNumberPerLine ? settleComma(lines, reading) : best.delimiter;
}

/** Lines such as `12,5` hold one number or two. */
function settleComma(
  lines: readonly string[],
  { file, decimal, layout, label }: Reading,
): Delimiter {
  const numbers = lines.filter((line) => kindOf(line) === "number");
  const header = lines[lines.indexOf(numbers[0]) - 1] as string | undefined;
  if (header !== undefined)
    return splitLines(header, "comma").data[0].length > 1 ? "comma" : "none";
  if (decimal === "comma") return "none";
  const isOneNumber = (line: string): boolean => !line.includes(",") || /,0\d|\..*,/.test(line);
  if (!decimal && numbers.some(isOneNumber) && numbers.every((line) => line.split(",").length <= 2))
    return "none";
  const isDecimal = (line: string): boolean => /^-?\d+,\d+(e.*)?$/i.test(line);
  const isCounted = isEvenlySpaced(numbers.map((line) => parseInt(line)));
  if (decimal || layout || label || isCounted || !numbers.every(isDecimal)) return "comma";
  throw fault(
    file,
    `${describeValue(numbers[0])} may be one number or two. ` +
      `Pass --decimal comma for one, or --decimal point for two.`,
  );
}
