import { defineSimilarity, type Batch, type SymbolList } from "@seqsim/core";
import { Alphabet } from "./alphabet.js";
import { kernel } from "./generated/jaro.js";
import { LengthOrder } from "./length-order.js";
import { PackedItems } from "./packed-items.js";
import { source } from "./source.js";

const HEAD_BYTES = 4;
const SPARE_BYTES = 8;

function compute(first: SymbolList, second: SymbolList, weight: number): number {
  const workspace = kernel.scratch();
  const alphabet = new Alphabet();
  const { a, b } = alphabet.putPair(workspace, first, second);
  const spare = workspace.allocate(SPARE_BYTES * b.length);
  const heads = workspace.allocate(HEAD_BYTES * alphabet.size);
  return workspace.exports.similarity(
    a.address,
    a.length,
    b.address,
    b.length,
    weight,
    heads,
    spare,
  );
}

function createBatch(sequences: readonly SymbolList[], weight: number): Batch<SymbolList> {
  const workspace = kernel.create();
  const items = new PackedItems(workspace, sequences, SPARE_BYTES);
  const heads = workspace.allocate(HEAD_BYTES * items.codeCount);
  const masks = workspace.allocate(HEAD_BYTES * items.codeCount);
  const order = new LengthOrder(items);
  const out = workspace.allocate(8 * items.count);
  return {
    row(query, _, from, to) {
      items.setQuery(query);
      const { address, length } = items.query;
      workspace.exports.similarities(
        address,
        length,
        items.startsAddress,
        order.address,
        order.list(from, to).length,
        weight,
        heads,
        masks,
        items.spare,
        out,
      );
      return workspace.f64.subarray(out >> 3, (out >> 3) + items.count);
    },
  };
}

/**
 * How alike two short names are, from 0 to 1, with a bonus for a common start.
 *
 * Equal symbols match, each once, if they lie less than ⌊max(n, m) / 2⌋ apart or in the same place.
 * With c matches, of which x differ when both sides are read in order:
 *
 * ```text
 * jaro   = (c / n + c / m + (c − ⌊x / 2⌋) / c) / 3, or 0 if c = 0
 * result = jaro + prefixWeight · min(common prefix, 4) · (1 − jaro)   if jaro > 0.7
 *          jaro                                                       otherwise
 * ```
 *
 * `prefixWeight` is 0.1 by default, and 0 gives Jaro's own measure. Two empty sequences score 1.
 * Symmetric, but `1 − result` is not a metric. O(n + m) time.
 *
 * @see Winkler, "String comparator metrics and enhanced decision rules in the Fellegi-Sunter model
 * of record linkage", 1990.
 * @example
 * ```ts
 * jaroWinkler("martha", "marhta"); // 0.9611
 * jaroWinkler("martha", "marhta", { prefixWeight: 0 }); // 0.9444
 * ```
 */
export const jaroWinkler = /* @__PURE__ */ defineSimilarity({
  name: "jaro-winkler",
  description: "Nearby matching symbols, with a bonus for a common start",
  input: "symbols",
  wholeStrings: true,
  source,
  options: {
    prefixWeight: {
      type: "number",
      min: 0,
      max: 0.25,
      default: 0.1,
      help: "Bonus for each of up to 4 symbols of common start",
    },
  },
  traits: { symmetric: true },
  compute: (a, b, { prefixWeight }) => compute(a, b, prefixWeight),
  batch: (items, { prefixWeight }) => createBatch(items, prefixWeight),
});
