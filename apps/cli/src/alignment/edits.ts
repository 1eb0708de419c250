import type { SymbolList } from "@seqsim/core";
import type { Edit } from "@seqsim/edit-distances";
import { counted, formatCount, safe } from "../output/style.js";

const LINE_WIDTH = 64;
const MOST_BLOCKS = 5;
const MARKS = { substitute: "~", insert: "+", delete: "-", transpose: "x" };
const NOUNS = {
  substitute: "substitution",
  insert: "insertion",
  delete: "deletion",
  transpose: "swap",
};

/** A symbol of each sequence, either of which may be a gap, and how the two differ. */
interface Column {
  readonly a: number;
  readonly b: number;
  readonly cells: readonly [top: string, mark: string, bottom: string];
}

/** "2 substitutions (~), 1 insertion (+)". */
export function countEdits(edits: readonly Edit[]): string {
  const counts = (Object.keys(MARKS) as Edit["type"][])
    .map((type) => ({ type, count: edits.filter((edit) => edit.type === type).length }))
    .filter(({ count }) => count > 0);
  return (
    counts.map(({ type, count }) => `${counted(count, NOUNS[type])} (${MARKS[type]})`).join(", ") ||
    "none"
  );
}

function* columnsOf(
  first: readonly string[],
  second: readonly string[],
  edits: readonly Edit[],
): Generator<Column> {
  let next = 0;
  for (let a = 0, b = 0; a < first.length || b < second.length;) {
    const edit = edits.at(next);
    const type = edit && edit.a <= a && edit.b <= b ? edits[next++].type : undefined;
    const [top, bottom] = [type === "insert" ? "" : first[a], type === "delete" ? "" : second[b]];
    // The second half of a swap has no edit of its own.
    const mark = type ? MARKS[type] : top === bottom ? "" : MARKS.transpose;
    yield { a, b, cells: [safe(top ?? ""), mark, safe(bottom ?? "")] };
    if (type !== "insert") a++;
    if (type !== "delete") b++;
  }
}

/** The two sequences, one above the other. Of long ones, only the first stretches that differ. */
export async function drawEdits(
  a: SymbolList,
  b: SymbolList,
  edits: readonly Edit[],
): Promise<string[]> {
  const [first, second] = [Array.from(a, String), Array.from(b, String)];
  const gap = [first, second].some((symbols) => symbols.some((symbol) => [...symbol].length > 1))
    ? " "
    : "";
  const isAscii = /^[ -~]*$/.test(first.join("") + second.join(""));
  // Measuring other scripts takes a library that is slow to load.
  const widthOf = isAscii
    ? (text: string) => text.length
    : (await import("fast-string-width")).default;

  const rows: Column[][] = [];
  let room = 0;
  const widthIn = ({ cells }: Column): number =>
    Math.max(1, ...cells.map((cell) => widthOf(cell))) + gap.length;
  for (const column of columnsOf(first, second, edits)) {
    if (room <= 0) {
      rows.push([]);
      room = LINE_WIDTH;
    }
    rows[rows.length - 1].push(column);
    room -= widthIn(column);
  }
  const differing = rows.filter((row) => row.some(({ cells }) => cells[1] !== ""));
  const blocks = differing.slice(0, MOST_BLOCKS).map((row) =>
    [row[0].a, "", row[0].b]
      .map((position, line) => {
        const cells = row.map(
          (column) =>
            column.cells[line] + " ".repeat(widthIn(column) - widthOf(column.cells[line])),
        );
        return `${rows.length > 1 ? String(position).padStart(7) : ""}  ${cells.join("")}`.trimEnd();
      })
      .join("\n"),
  );
  const rest = differing.length - blocks.length;
  return rest > 0
    ? [...blocks, `… and ${formatCount(rest)} more lines that differ. --json lists every edit.`]
    : blocks;
}
