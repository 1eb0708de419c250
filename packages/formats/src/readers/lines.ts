import type { Content } from "../content.js";
import { checkLimit } from "../faults.js";
import { limits } from "../limits.js";
import type { Reading } from "../options.js";
import { detach, type Text } from "../text.js";

/** One string per line, without the spaces around it. */
export function readLines(text: Text, { file, header = 0 }: Reading): Content {
  // Sized up front, since a growing array of millions takes more than twice the room.
  const strings = new Array<string>(Math.min(text.lineCount, limits.strings));
  let count = 0;
  for (const [string, line] of text.lines()) {
    if (line <= header) continue;
    strings[count++] = detach(string);
    checkLimit(file, "strings", count);
  }
  strings.length = count;
  return { kind: "symbols", sequences: strings, names: strings };
}
