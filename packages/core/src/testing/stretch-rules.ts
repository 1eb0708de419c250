import type { Substrings, Windowing } from "../capabilities.js";
import { lengthOf, type Prepared, type SymbolList } from "../sequences.js";
import { znorm } from "../znorm.js";
import { isClose, type Trial } from "./trial.js";

const WINDOW_LENGTH = 5;

/** The capabilities that look inside a long sequence must agree with `compute` on its parts. */
export function checkStretches(trial: Trial): void {
  const lengths = trial.items.map(lengthOf);
  const longest = lengths.indexOf(Math.max(...lengths));
  if (lengths[longest] < 2 * WINDOW_LENGTH) return;

  for (const normalize of trial.engine.definition.input === "series" ? [false, true] : [false]) {
    const windowing = { length: WINDOW_LENGTH, normalize };
    const windows = Array.from({ length: lengths[longest] - WINDOW_LENGTH + 1 }, (_, start) => {
      const window = slice(trial.items[longest], start, start + WINDOW_LENGTH);
      return normalize ? znorm(window as Float64Array) : window;
    });
    checkWindows(trial, longest, windows, windowing);
    checkSelfJoin(trial, longest, windows, windowing);
  }
  checkSubstrings(trial, longest);
}

function slice(sequence: Prepared, from: number, to: number): Prepared {
  if (typeof sequence === "string") return [...sequence].slice(from, to).join("");
  if (typeof sequence[0] !== "object") return (sequence as Float64Array).slice(from, to);
  return (sequence as Float64Array[]).map((channel) => channel.slice(from, to));
}

function checkWindows(
  trial: Trial,
  index: number,
  windows: Prepared[],
  windowing: Windowing,
): void {
  const { engine } = trial;
  const query = windows[2];
  const bounds = engine.definition.windows?.(
    query,
    trial.items[index],
    windowing,
    engine.options.settled,
  );
  if (!bounds) return;
  windows.forEach((window, start) => {
    const value = engine.compute(query, window);
    trial.expect(
      bounds[start] === value || trial.isWorse(value, bounds[start]),
      () => `windows bounded start ${start} by ${bounds[start]}, which its value ${value} beats.`,
      index,
    );
  });
}

function checkSelfJoin(
  trial: Trial,
  index: number,
  windows: Prepared[],
  windowing: Windowing,
): void {
  const { engine } = trial;
  const join = engine.definition.selfJoin?.(trial.items[index], windowing, engine.options.settled);
  if (!join) return;
  Array.from(join.sweep(2, 4) ?? []);
  Array.from(join.sweep(4, windows.length) ?? []);
  const { values } = join.profile();
  windows.forEach((window, start) => {
    const others = windows.filter((_, other) => Math.abs(other - start) >= 2);
    const best =
      engine.sign * Math.min(...others.map((other) => engine.sign * engine.compute(window, other)));
    trial.expect(
      isClose(values[start], best, 1e-6),
      () => `selfJoin gave ${values[start]} at start ${start}, but the best value is ${best}.`,
      index,
    );
  });
}

function checkSubstrings(trial: Trial, index: number): void {
  const { engine } = trial;
  const text = trial.items[index] as SymbolList;
  const query = slice(text, 1, 1 + WINDOW_LENGTH);
  const search = (cutoff: number): Substrings | undefined =>
    engine.definition.substrings?.(query, text, engine.options.settled, cutoff);
  const found = search(engine.worst);
  if (!found) return;
  const values = found.values.slice();
  const starts = Array.from(values, (_, end) => found.startOf(end));
  for (let end = 1; end <= lengthOf(text); end++) {
    const byStart = Array.from({ length: end + 1 }, (_, start) =>
      engine.compute(query, slice(text, start, end)),
    );
    trial.expect(
      byStart[starts[end]] === values[end] &&
        !byStart.some((value) => trial.isWorse(values[end], value)),
      () =>
        `substrings gave ${values[end]} from ${starts[end]} to ${end}, which is not the best match there.`,
      index,
    );
  }
  const cutoff = values[WINDOW_LENGTH];
  search(cutoff)?.values.forEach((value, end) => {
    trial.expect(
      trial.isWorse(values[end], cutoff) ? trial.isWorse(value, cutoff) : value === values[end],
      () => `substrings gave ${value} at ${end} under the cutoff ${cutoff}, not ${values[end]}.`,
      index,
    );
  });
}
