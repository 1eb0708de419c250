import { expect, test } from "vitest";
import { findDisagreement, flatten } from "../src/harness/agree.js";
import { toRow } from "../src/harness/table.js";

test("answers agree only when every value does", () => {
  const ours = flatten([[1, 2], Uint8Array.of(3)]);
  expect(findDisagreement(ours, [1, 2, 3 + 1e-12], 1e-9, false)).toBeUndefined();
  expect(findDisagreement(ours, [1, 2], 1e-9, true)).toBeUndefined();
  expect(findDisagreement(ours, [1, 2], 1e-9, false)).toBe("3 values against 2");
  expect(findDisagreement(ours, [], 1e-9, true)).toBe("3 values against 0");
  for (const wrong of [4, NaN, Infinity]) {
    expect(findDisagreement(ours, [1, 2, wrong], 1e-9, false)).toBe(
      `value 2 is 3 against ${wrong}`,
    );
  }
});

test("the ratio is to the fastest peer, and there is none if a peer is missing or disagrees", () => {
  const ratioWith = (peer) => {
    const peers = [
      { name: "slow", seconds: 9, remarks: [] },
      { name: "other", remarks: [], ...peer },
    ];
    return toRow({ name: "job", goal: 3, seconds: 1, firstSeconds: 1, peakBytes: 1, peers })[6];
  };
  expect(ratioWith({ seconds: 4 })).toBe("4×");
  expect(ratioWith({ seconds: 2 })).toBe("2× (short)");
  expect(ratioWith({})).toBe("");
  expect(ratioWith({ seconds: 4, disagreement: "value 0" })).toBe("");
});
