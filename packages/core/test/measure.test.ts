import { describe, expect, test } from "vitest";
import { defineMetric, defineSimilarity, isSeqsimError, toChannels } from "../src/index.js";
import { firstGap, lengthGap } from "./support/toys.js";

const define = (extra) =>
  defineMetric({ name: "toy", input: "series", compute: () => 0, ...extra });

describe("sequences", () => {
  test("a code point is one symbol, even to a measure that only reads length", () => {
    expect(lengthGap("😀😀", "ab")).toBe(0);
    expect(lengthGap("", ["to", "be"])).toBe(2);
    expect(lengthGap(Uint8Array.of(1, 2, 3), [7])).toBe(2);
  });

  test("any numeric array is a series, and so is one channel", () => {
    expect(firstGap(Float32Array.of(0.5), [[3, 4]])).toBe(2.5);
  });

  test.each([
    [[1, NaN], RangeError, "the second sequence has NaN at position 1"],
    [Float64Array.of(1, 2, -Infinity), RangeError, "has -Infinity at position 2"],
    [[1, "2"], TypeError, 'has "2" at position 1'],
    [[1, null], TypeError, "has null at position 1"],
    [BigInt64Array.of(1n), TypeError, "has 1n at position 0"],
    [[], RangeError, "is an empty series"],
    ["123", TypeError, 'is "123", not an array of numbers'],
    [undefined, TypeError, "is undefined"],
    [
      [
        [1, 2],
        [3, NaN],
      ],
      RangeError,
      "channel 1 of the second sequence has NaN at position 1",
    ],
    [[[1, 2], [3]], RangeError, "has 1 samples, but channel 0 has 2"],
    [
      [
        [1, 2],
        [3, 4],
        [5, 6],
      ],
      RangeError,
      "looks transposed",
    ],
    [
      [
        [1, 2],
        [3, 4],
      ],
      RangeError,
      "takes one channel",
    ],
  ])("bad series %# is refused with its place", (series, Kind, message) => {
    expect(() => firstGap([1], series)).toThrow(Kind);
    expect(() => firstGap([1], series)).toThrow(message);
  });

  test("fractions are not symbols", () => {
    expect(() => lengthGap([1, 2.5], [1])).toThrow("the first sequence has 2.5 at position 1");
    expect(() => lengthGap(12, "a")).toThrow("is 12, not a string");
  });

  test("channels and lengths must agree where the measure needs it", () => {
    const lockstep = define({ channels: true, equalLengths: true, compute: (a) => a.length });
    expect(lockstep([1, 2], [[3, 4]])).toBe(1);
    expect(() =>
      lockstep(
        [1, 2],
        [
          [1, 2],
          [3, 4],
        ],
      ),
    ).toThrow("the channels differ");
    expect(() => lockstep([1, 2], [1])).toThrow(
      "the first sequence has 2 and the second sequence has 1",
    );
  });

  test("toChannels transposes points", () => {
    expect(
      toChannels([
        [1, 10],
        [2, 20],
        [3, 30],
      ]),
    ).toEqual([Float64Array.of(1, 2, 3), Float64Array.of(10, 20, 30)]);
    expect(() => toChannels([[1, 2], [3]])).toThrow("point 1 has 1 values");
  });
});

describe("options", () => {
  test("are checked, and an unknown one lists the known", () => {
    expect(lengthGap("a", "abc", { weight: 2 })).toBe(4);
    expect(lengthGap("a", "abc", { weight: undefined })).toBe(2);
    expect(() => lengthGap("a", "b", { wieght: 2 })).toThrow(
      'unknown option "wieght". Known: weight.',
    );
    expect(() => lengthGap("a", "b", { weight: -1 })).toThrow(
      "weight must be a number of 0 or more, not -1",
    );
    expect(() => lengthGap("a", "b", { weight: "2" })).toThrow(TypeError);
    expect(() => lengthGap("a", "b", 3)).toThrow("options must be an object");
    expect(() => lengthGap("a", "b", null)).toThrow("options must be an object");
  });

  test("an object that changes between calls is read afresh", () => {
    const options = { weight: 2 };
    expect(lengthGap("a", "abc", options)).toBe(4);
    options.weight = 3;
    expect(lengthGap("a", "abc", options)).toBe(6);
    expect(lengthGap("a", "abc", {})).toBe(2);
  });

  test("with fixes them, and leaves the original alone", () => {
    const double = lengthGap.with({ weight: 2 });
    expect([double("a", "abc"), double.options, double.fixed]).toEqual([4, {}, { weight: 2 }]);
    expect(lengthGap("a", "abc")).toBe(2);
    expect(() => double("a", "b", { weight: 1 })).toThrow("weight is already fixed, to 2");
    expect(() => lengthGap.with({ weight: NaN })).toThrow(RangeError);
  });

  test("a default may depend on the pair", () => {
    const span = { type: "integer", default: (a, b) => a.length + b.length, help: "A span" };
    const measure = define({ options: { span }, compute: (a, b, { span }) => span });
    expect([measure([1], [1, 2]), measure([1], [1]), measure([1], [1], { span: 9 })]).toEqual([
      3, 2, 9,
    ]);
  });

  test("traits follow the options, and are false unless declared", () => {
    expect(lengthGap.traits()).toEqual({ symmetric: true, triangle: true });
    expect(lengthGap.traits({ weight: 0 }).triangle).toBe(false);
    expect(firstGap.traits()).toEqual({ symmetric: false, triangle: false });
  });
});

test("a result on the cutoff is kept, and a worse one is infinite", () => {
  const overlap = defineSimilarity({
    name: "overlap",
    input: "symbols",
    compute: (a, b) => Math.min(a.length, b.length),
  });
  expect([2, 1.9].map((cutoff) => lengthGap("a", "abc", { cutoff }))).toEqual([2, Infinity]);
  expect([1, 1.1].map((cutoff) => overlap("a", "abc", { cutoff }))).toEqual([1, -Infinity]);
  expect(() => lengthGap("a", "b", { cutoff: NaN })).toThrow("cutoff must be a number");
});

test("align gives the measure's detail, where it has one", () => {
  expect(lengthGap.align("abc", "a", { weight: 2 })).toEqual({ value: 4, longer: true });
  expect([lengthGap.canAlign, firstGap.canAlign]).toEqual([true, false]);
  expect(() => firstGap.align([1], [1])).toThrow("no alignment");
});

test.each([NaN, undefined, "1"])("a compute that gives %s is an error with a code", (value) => {
  const call = () => define({ compute: () => value })([1], [1]);
  expect(call).toThrow(
    expect.toSatisfy((error) => isSeqsimError(error) && error.code === "SEQSIM_BAD_MEASURE"),
  );
});

test.each([
  [{ name: "two words" }, "joined by hyphens"],
  [{ input: "text" }, 'input must be "symbols" or "series"'],
  [{ compute: undefined }, "compute must be a function"],
  [{ options: { cutoff: { type: "number", help: "" } } }, 'use the name "cutoff"'],
  [{ options: { "my-gap": { type: "number", help: "" } } }, "camel case"],
  [{ options: { gap: { type: "float", help: "" } } }, "the type of gap"],
  [{ options: { gap: { type: "integer", default: 0.5, help: "" } } }, "gap must be an integer"],
  [{ options: { gap: { type: "number", max: 1, grid: [1, 2], help: "" } } }, "up to 1, not 2"],
])("faulty definition %# is refused", (fault, message) => {
  expect(() => define(fault)).toThrow(message);
});
