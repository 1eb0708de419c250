import type { Address } from "./options.js";

/**
 * Splits `FILE[#NAME][@FROM:TO]`. Either end of the range may be left out.
 *
 * @param isFile - Tells whether a path exists, for paths that hold `#` or `@` themselves. The
 * longest one that does is the file. Without it, the name starts at the first `#`.
 * @example
 * ```ts
 * parseAddress("prices.csv#JPM@10:20"); // { file: "prices.csv", name: "JPM", range: { start: 10, end: 20 } }
 * ```
 */
export function parseAddress(text: string, isFile?: (path: string) => boolean): Address {
  if (isFile?.(text)) return { file: text };

  const bounds = /@(\d+)?:(\d+)?$/.exec(text);
  const [start, end] = [bounds?.[1], bounds?.[2]].map((bound) => (bound ? +bound : undefined));
  const rest = text.slice(0, bounds?.index);
  const marks = [...rest.matchAll(/#|$/g)].map((mark) => mark.index);
  const mark = marks.findLast((index) => isFile?.(rest.slice(0, index))) ?? marks[0];
  const name = rest.slice(mark + 1);
  return {
    file: rest.slice(0, mark),
    ...(name && { name }),
    ...(bounds && { range: { start, end } }),
  };
}
