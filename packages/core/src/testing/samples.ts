import { createRandom } from "../random.js";
import type { InputKind, Sequence } from "../sequences.js";

// These straddle the 8-, 16-, 32- and 64-bit lanes that kernels pack sequences into.
const LENGTHS = [1, 2, 3, 4, 5, 7, 8, 9, 12, 16, 17, 32, 33, 64, 65];
const SET_SIZE = 20;

/** Sets of sequences that can all be compared with each other, heavy with ties and near misses. */
export function generateSets(
  input: InputKind,
  hasChannels: boolean,
  equalLengths: boolean,
  seed: number,
): Sequence[][] {
  const random = createRandom(seed);
  const choose = <T>(values: readonly T[]): T => values[Math.floor(random() * values.length)];

  function setOf<T>(draw: () => T, sameLength: number | false): T[][] {
    const set: T[][] = [];
    while (set.length < SET_SIZE) {
      const isVariant = set.length > 0 && random() < 0.4;
      set.push(
        isVariant
          ? choose(set).map((value) => (random() < 0.15 ? draw() : value))
          : Array.from({ length: sameLength || choose(LENGTHS) }, draw),
      );
    }
    return set;
  }

  if (input === "symbols") {
    const words = (alphabet: string, length: number): string[] =>
      setOf(() => choose([...alphabet]), equalLengths && length).map((word) => word.join(""));
    return [
      [...words("abc", 9), ...(equalLengths ? [] : [""])],
      words("abéд語😀😁", 33),
      setOf(() => choose(["to", "be", "or", "not"]), equalLengths && 5),
      setOf(() => choose([-1, 0, 7, 100_000]), equalLengths && 17),
    ];
  }
  const integer = (): number => choose([-2, -1, 0, 1, 2]);
  const real = (): number => 6 * random() - 3;
  const sets: Sequence[][] = [
    setOf(integer, equalLengths && 9),
    setOf(real, equalLengths && 33),
    setOf(real, 17),
  ];
  if (hasChannels) {
    const long = setOf(real, equalLengths && 12).filter((series) => series.length > 1);
    sets.push(long.map((series) => [series, series.map(integer)]));
  }
  return sets;
}
