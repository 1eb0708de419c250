import type { Channels, Windowing } from "@seqsim/core";
import { FLAT_RATIO } from "@seqsim/core/engine";
import type { Workspace } from "@seqsim/core/wasm";
import type { Exports } from "../generated/windows.js";

export type Space = Workspace<Exports>;

/** A series in a kernel's memory. Each of its four arrays has the channels `stride` bytes apart. */
export interface Layout {
  /** The number of windows. */
  readonly count: number;
  readonly stride: number;
  readonly samples: number;
  /** Each window's mean, less its first sample. */
  readonly centres: number;
  /** Each window's squared gaps to its mean, summed. */
  readonly energies: number;
  /** If the windows are normalised: 1 over each one's deviation, or 0 if it is flat. */
  readonly scales: number;
}

/** The most by which rounding can move a window's energy, as a share of it, with room to spare. */
export const roundingOf = (length: number): number => 4 * Number.EPSILON * (length ** 2 + 1024);

/** Reserves floats of one value, and two more for a last pair that reaches past the end. */
export function allocateFilled(space: Space, count: number, value = 0): number {
  const address = space.allocate(8 * (count + 2));
  space.f64.fill(value, address >> 3, (address >> 3) + count + 2);
  return address;
}

export const copyFloats = (space: Space, address: number, count: number): Float64Array =>
  space.f64.slice(address >> 3, (address >> 3) + count);

/** Lays a series out, or gives `undefined` for one that only the measure itself can be trusted with. */
export function layOut(
  space: Space,
  series: Channels,
  { length, normalize }: Windowing,
): Layout | undefined {
  const { exports } = space;
  const count = series[0].length - length + 1;
  const floats = series[0].length + 2 - (series[0].length % 2);
  const allocate = (): number => allocateFilled(space, series.length * floats);
  const [samples, centres, energies, scales] = [allocate(), allocate(), allocate(), allocate()];
  const stride = 8 * floats;
  const rounding = roundingOf(length);

  const isSound = series.every((channel, c) => {
    const offset = c * stride;
    space.f64.set(channel, (samples + offset) >> 3);
    if (!exports.isInRange(samples + offset, channel.length)) return false;
    const windows = [samples + offset, count, length, centres + offset, energies + offset] as const;
    exports.findMoments(...windows);
    return !normalize || exports.findScales(...windows, scales + offset, FLAT_RATIO, rounding);
  });
  return isSound ? { count, stride, samples, centres, energies, scales } : undefined;
}
