import type { Content } from "../content.js";
import { checkLimit } from "../faults.js";
import type { Reading } from "../options.js";
import { linesOf } from "../text.js";

/** One string per line, without the spaces around it. */
export function readLines(text: string, { file, header = 0 }: Reading): Content {
  const strings: string[] = [];
  for (const [string, line] of linesOf(text)) {
    if (line > header) checkLimit(file, "strings", strings.push(string));
  }
  return { kind: "symbols", sequences: strings, names: strings };
}
