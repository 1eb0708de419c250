import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { complete } from "../src/jobs/job.js";
import { pack, unpack } from "../src/threads/parcel.js";

test("a parcel keeps every kind of sequence, and holds a repeated one once", () => {
  const long = Float64Array.from({ length: 600_000 }, (_, i) => i / 3);
  const value = {
    rows: ["a😀", ["to", 2], Uint8Array.of(1, 2, 3), [long.subarray(5, 9), long], new Int32Array()],
    columns: [long, BigInt64Array.of(7n)],
    cutoff: Infinity,
  };
  const parcel = complete(pack(value));
  expect(isDeepStrictEqual(unpack(structuredClone(parcel)), value)).toBe(true);
  expect(parcel.arrays.byteLength).toBeLessThan(long.byteLength + 100);
});
