import { expect, test } from "vitest";
import { Ledger } from "../src/jobs/ledger.js";
import { Shift } from "../src/jobs/shift.js";

const MIB = 2 ** 20;
const job = { buffers: (part) => [part] };
const work = {
  *run() {
    yield;
    return new ArrayBuffer(10 * MIB);
  },
  finish: () => "last",
};

function workUntilIdle(shift) {
  const pieces = [];
  while (!shift.isIdle) pieces.push(shift.step());
  return pieces.filter(Boolean);
}

test("a thread rests while too many results wait, and goes on once they are read", () => {
  const ledger = new Ledger(1e6);
  const shift = new Shift(job, work, ledger);
  const pieces = workUntilIdle(shift);
  expect(pieces).toHaveLength(4);
  ledger.markRead([pieces[0].part]);
  expect(workUntilIdle(shift)).toMatchObject([{ from: pieces[3].to }]);
});

test("a thread that came too late has no last part", () => {
  const ledger = new Ledger(1);
  const [early, late] = [ledger, new Ledger(1, ledger.share())].map(
    (view) => new Shift(job, work, view),
  );
  expect([early, late].map((shift) => workUntilIdle(shift).length)).toEqual([1, 0]);
  expect([early.finish(), late.finish()]).toEqual(["last", undefined]);
});
