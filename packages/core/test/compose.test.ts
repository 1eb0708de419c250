import { describe, expect, test } from "vitest";
import { createRegistry, pipe, toRecipe, toSimilarity, znorm } from "../src/index.js";
import { firstGap, lengthGap, positives, shift } from "./support/toys.js";

describe("pipe", () => {
  const shape = pipe(shift, positives, lengthGap);

  test("has the flat union of its stages' free options", () => {
    expect([shape.name, shape.input, Object.keys(shape.options)]).toEqual([
      "shift+positives+length-gap",
      "series",
      ["by", "weight"],
    ]);
    expect(shape([-1, -9], [5, 5], { by: 0, weight: 3 })).toBe(6);
    expect(shape([-1, -9], [5, 5])).toBe(1);
    expect(shape.with({ by: 10 }).align([-1, -9], [5, 5]).value).toBe(0);
  });

  test("refuses a clash, until one side is fixed", () => {
    expect(() => pipe(shift, shape)).toThrow("both have the option by");
    expect(pipe(shift.with({ by: 10 }), shape)([-1, -9], [5, 5], { by: -2 })).toBe(1);
  });

  test("refuses stages that do not fit", () => {
    expect(() => pipe(znorm, lengthGap)).toThrow(
      "znorm gives series, but length-gap takes symbols",
    );
    expect(() => pipe(firstGap, firstGap)).toThrow("only transforms go before");
    expect(() => pipe(znorm)).toThrow("needs a measure, not the transform znorm");
  });

  test("a transform of series treats each channel alone", () => {
    expect(
      shift(
        [
          [1, 2],
          [3, 4],
        ],
        { by: 1 },
      ),
    ).toEqual([Float64Array.of(2, 3), Float64Array.of(4, 5)]);
    expect(() =>
      positives([
        [1, 2],
        [3, 4],
      ]),
    ).toThrow("takes one channel");
  });
});

describe("toSimilarity", () => {
  const similarity = toSimilarity(lengthGap);

  test("runs from 0 to 1", () => {
    expect([similarity("", "ab"), similarity("a😀", "abcd"), similarity("", "")]).toEqual([
      0, 0.5, 1,
    ]);
    expect([similarity.kind, similarity.traits()]).toEqual([
      "similarity",
      { symmetric: true, triangle: false },
    ]);
  });

  test("needs a maximum", () => {
    expect(() => toSimilarity(firstGap)).toThrow("known maximum");
  });
});

describe("a registry", () => {
  const toys = { name: "toys", measures: [lengthGap], transforms: [shift, positives] };

  test("finds by name, and lists the known names", () => {
    const registry = createRegistry()
      .use(toys)
      .use(toys)
      .register(pipe(shift, firstGap).named("shifted"));
    expect(registry.get("length-gap")).toBe(lengthGap);
    expect(registry.getTransform("shift")).toBe(shift);
    expect(() => registry.get("gap")).toThrow('unknown measure "gap". Known: length-gap, shifted.');
    expect(createRegistry().has("length-gap")).toBe(false);
  });

  test("refuses a taken name, a plain function and another API version", () => {
    const registry = createRegistry().use(toys);
    expect(() => registry.register(lengthGap.with({ weight: 2 }))).toThrow("is taken");
    expect(() => registry.register(() => 0)).toThrow("found no measure");
    expect(() => registry.register(Object.assign(() => 0, { apiVersion: 99 }))).toThrow(
      "version 99",
    );
  });

  test("refuses a plugin that lists something else beside its measures", () => {
    expect(() => createRegistry().use({ name: "typo", measures: [lengthGap, undefined] })).toThrow(
      "undefined",
    );
  });

  test("restores a recipe that went through JSON", () => {
    const measure = toSimilarity(
      pipe(shift.with({ by: 2 }), positives, lengthGap.with({ weight: 3 })),
    );
    const restored = createRegistry()
      .use(toys)
      .restore(JSON.parse(JSON.stringify(toRecipe(measure))));
    expect(restored([-1, -9], [5, 5])).toBe(0.5);
    expect(restored.fixed).toEqual({ by: 2, weight: 3 });
    expect(() => createRegistry().restore(toRecipe(firstGap))).toThrow(
      'unknown measure or transform "first-gap"',
    );
  });
});
