import { badData } from "@seqsim/core/engine";
import { sampleCount, sliceSequence } from "./slice.js";
import type { Axis, SequenceSet } from "./types.js";

/** One end of a series on its table's axis. */
interface End {
  at: number;
  name: string;
  shown: string;
}

/**
 * Cuts series that come from one table to the rows that all of them have. Give it every set of a
 * job; they come back in the same order, and a notice names the limiting columns. Sets from other
 * files, or with other ranges, are cut apart from each other.
 *
 * @throws RangeError if the columns of a table have no row in common.
 * @example
 * ```ts
 * const table = await readSequences("year,old,new\n2001,4,\n2002,6,9\n2003,5,7");
 * commonRows([table])[0].sequences; // [[6, 5], [9, 7]]
 * ```
 */
export function commonRows(sets: readonly SequenceSet[]): SequenceSet[] {
  return sets.map((set) => {
    if (!set.axis) return set;
    const table = sets.filter((other) => other.axis?.id === set.axis?.id);
    const starts = table.flatMap((member) => endsOf(member, () => 0));
    const ends = table.flatMap((member) => endsOf(member, (length) => length - 1));
    const first = starts.reduce((latest, start) => (start.at > latest.at ? start : latest));
    const last = ends.reduce((earliest, end) => (end.at < earliest.at ? end : earliest));

    const causes = [];
    if (starts.some(({ at }) => at < first.at))
      causes.push(`${first.name} starts at ${first.shown}`);
    if (ends.some(({ at }) => at > last.at)) causes.push(`${last.name} ends at ${last.shown}`);
    if (causes.length === 0) return set;
    const cause = causes.join(" and ");
    if (first.at > last.at) {
      // A long table may well hold recordings that were made one after another.
      if (set.layout === "long") return set;
      throw badData(
        `${set.file}: the series have no row in common, as ${cause}. ` +
          `Give each its own range, as in #NAME@FROM:TO.`,
      );
    }
    const notice = `${set.file}: using the rows common to all series, as ${cause}.`;
    const notices = set === table[0] ? [...set.notices, notice] : set.notices;
    return { ...cut(set, set.axis, first.at, last.at), notices };
  });
}

function endsOf(set: SequenceSet, positionIn: (length: number) => number): End[] {
  return set.sequences.map((sequence, index) => {
    const position = positionIn(sampleCount(sequence));
    const shown = set.timeAt(index, position) ?? `row ${set.rowAt(index, position)}`;
    return { at: set.axis!.at(index, position), name: set.names[index], shown };
  });
}

function cut(set: SequenceSet, axis: Axis, first: number, last: number): SequenceSet {
  const shifts: number[] = [];
  const sequences = set.sequences.map((sequence, index) => {
    let [start, end] = [0, sampleCount(sequence)];
    while (start < end && axis.at(index, start) < first) start++;
    while (start < end && axis.at(index, end - 1) > last) end--;
    if (start === end) {
      throw badData(`${set.file}: ${set.names[index]} has no value where all the others have.`);
    }
    shifts.push(start);
    return sliceSequence(sequence, start, end);
  });
  return {
    ...set,
    sequences,
    axis: { id: axis.id, at: (index, position) => axis.at(index, shifts[index] + position) },
    rowAt: (index, position) => set.rowAt(index, shifts[index] + position),
    timeAt: (index, position) => set.timeAt(index, shifts[index] + position),
  };
}
