import { expect, test } from "vitest";
import { Kernel } from "../src/wasm/index.js";

// (module (memory (export "memory") 0))
const MEMORY_ONLY = "0061736d010000000503010000070a01066d656d6f72790200";

test("allocations are aligned, and keep their data through growth", () => {
  const workspace = new Kernel(MEMORY_ONLY).create();
  const first = workspace.putFloats([1.5, 2.5, 3.5]);
  const second = workspace.allocate(1e6);
  expect([first % 16, second - first]).toEqual([0, 32]);
  expect([...workspace.f64.subarray(first >> 3, (first >> 3) + 3)]).toEqual([1.5, 2.5, 3.5]);
});

test("the scratch workspace is reused until it grows large", () => {
  const kernel = new Kernel(MEMORY_ONLY);
  const scratch = kernel.scratch();
  const address = scratch.allocate(1000);
  expect(kernel.scratch() === scratch && scratch.allocate(1e8) === address).toBe(true);
  expect(kernel.scratch().u8.length).toBeLessThan(1e6);
});

test("a recycled workspace is given out once, as zeros, unless it grew large", () => {
  const kernel = new Kernel(MEMORY_ONLY);
  const used = kernel.create();
  const address = used.putIntegers([7, 7]);
  kernel.recycle(used);
  expect([kernel.create() === used, kernel.create() === used]).toEqual([true, false]);
  expect([used.allocate(1e8), used.i32[(address >> 2) + 1]]).toEqual([address, 0]);
  kernel.recycle(used);
  expect(kernel.create() === used).toBe(false);
});

test("memory past the limit is refused", () => {
  expect(() => new Kernel(MEMORY_ONLY).create().allocate(2 ** 32)).toThrow("the limit is 2 GiB");
});
