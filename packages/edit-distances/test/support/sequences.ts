import { createRandom } from "@seqsim/core/engine";
import fc from "fast-check";

const range = (length, make) => Array.from({ length }, (_, i) => make(i));

// Few symbols make ties; over 127 take a second digit in lanes.
const ALPHABETS = [
  { symbols: [..."ab"], isText: true },
  { symbols: [..."acgt"], isText: true },
  { symbols: [..."abcdefghijklmnopqrstuvwxyz"], isText: true },
  { symbols: [..."a\0éšд語😀😁\udc00"], isText: true },
  { symbols: range(400, (i) => String.fromCodePoint(0x4e00 + i)), isText: true },
  { symbols: ["to", "be", "a", "😀", "1", 1, 97, -1, 2 ** 40], isText: false },
  { symbols: range(100_000, (i) => i), isText: false },
];

const EDGES = [0, 8, 16, 32, 64, 128, 189, 192, 252, 256, 384, 504, 512, 640, 1024, 2016, 2048];

/** Makes sequences over one alphabet, with lengths at the edges of lanes, words and stripes. */
export function createMaker(seed, maxLength, alphabet = seed % ALPHABETS.length) {
  const random = createRandom(seed);
  const below = (limit) => Math.floor(random() * limit);
  const { symbols, isText } = ALPHABETS[alphabet];
  const draw = () => symbols[below(symbols.length)];
  const finish = (list) => (isText ? list.join("") : list);
  const edges = EDGES.filter((edge) => edge < maxLength);

  function fresh() {
    const nearEdge = Math.max(edges[below(edges.length)] + below(3) - 1, 0);
    return finish(range(random() < 0.5 ? nearEdge : below(maxLength + 1), draw));
  }

  function variant(sequence) {
    const list = [...sequence];
    for (let edits = below(2 ** below(Math.log2(maxLength))) + 1; edits > 0; edits--) {
      const at = below(list.length + 1);
      const run = random() < 0.05 ? below(maxLength / 4) : 1;
      const kind = below(4);
      if (kind === 0) list.splice(at, 0, ...range(run, draw));
      else if (kind === 1) list.splice(at, run);
      else if (kind === 2) list.splice(at, 1, draw());
      else list.splice(at, 0, ...list.splice(at, 2).reverse());
    }
    return finish(list);
  }

  /** Unrelated sequences mixed with near copies. */
  function set(size) {
    const made = [fresh()];
    while (made.length < size)
      made.push(random() < 0.6 ? variant(made[below(made.length)]) : fresh());
    return made;
  }
  return { set, variant };
}

export const sets = (size, maxLength) =>
  fc.noShrink(fc.noBias(fc.nat())).map((seed) => createMaker(seed, maxLength).set(size));

export const pairs = (maxLength) => sets(2, maxLength);
