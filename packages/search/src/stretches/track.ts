import type { Channels, InputKind, Sequence, SymbolList } from "@seqsim/core";
import { checkSequence, lengthOf } from "@seqsim/core/engine";

/** A long sequence, checked once and ready to be cut anywhere. It is plain data, for threads. */
export type Track = Text | { readonly length: number; readonly channels: Channels };

/** A track of symbols. */
export interface Text {
  readonly length: number;
  readonly symbols: SymbolList;
  /** Whether the symbols are the code points of a string. */
  readonly isString: boolean;
}

export function trackOf(task: string, input: InputKind, sequence: unknown, place: string): Track {
  const checked = checkSequence({ name: task, input, channels: true }, sequence, place);
  const length = lengthOf(checked);
  return input === "series"
    ? { length, channels: checked as Channels }
    : { length, symbols: checked as SymbolList, isString: typeof sequence === "string" };
}

export const channelCount = (track: Track): number =>
  "channels" in track ? track.channels.length : 1;

/** The positions `from` ≤ i < `to`, in the form that the whole was given in. */
export function cut(track: Track, from: number, to: number): Sequence {
  if ("channels" in track) {
    const { channels } = track;
    if (channels.length === 1) return channels[0].subarray(from, to);
    return channels.map((channel) => channel.subarray(from, to));
  }
  const part = (track.symbols as string | string[]).slice(from, to);
  return track.isString && typeof part !== "string" ? part.join("") : part;
}
