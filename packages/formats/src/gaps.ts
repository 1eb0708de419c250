import type { Span } from "./timeline.js";

type Channels = readonly Float64Array[];

/** The first channel that lacks a value at `position`, or -1. */
export function channelMissingAt(channels: Channels, position: number): number {
  for (let c = 0; c < channels.length; c++) if (Number.isNaN(channels[c][position])) return c;
  return -1;
}

/** A series without the padding before and after it. */
export function extentOf(channels: Channels): Span {
  let [start, end] = [0, channels[0].length];
  while (start < end && channelMissingAt(channels, start) >= 0) start++;
  while (start < end && channelMissingAt(channels, end - 1) >= 0) end--;
  return { start, end };
}

/** The positions within a span at which some channel has no value. */
export function findGaps(channels: Channels, { start, end }: Span): number[] {
  const gaps = [];
  for (let i = start; i < end; i++) if (channelMissingAt(channels, i) >= 0) gaps.push(i);
  return gaps;
}

/** Fills each gap, in place, with the straight line between the values on either side. */
export function interpolate(samples: Float64Array): void {
  let before = -1;
  for (let after = 0; after < samples.length; after++) {
    if (Number.isNaN(samples[after])) continue;
    for (let i = before + 1; before >= 0 && i < after; i++) {
      const share = (i - before) / (after - before);
      samples[i] = samples[before] + (share * samples[after] - share * samples[before]);
    }
    before = after;
  }
}
