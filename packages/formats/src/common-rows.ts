import { lengthOf } from "@seqsim/core/engine";
import { fault } from "./faults.js";
import { allRows, pick } from "./timeline.js";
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
    const isLong = set.layout === "long";
    // A long table may well hold recordings that were made one after another.
    if (isLong && first.at >= last.at) return set;

    const dropped = isLong ? new Set<number>() : droppedRows(table);
    const causes = [
      starts.some(({ at }) => at < first.at) && `${first.name} starts at ${first.shown}`,
      ends.some(({ at }) => at > last.at) && `${last.name} ends at ${last.shown}`,
      starts.length > 1 && dropped.size > 0 && "some have gaps",
    ];
    const cause = causes.filter(Boolean).join(" and ");
    if (cause === "") return set;

    const isCommon = (at: number): boolean => at >= first.at && at <= last.at && !dropped.has(at);
    const kept = set.sequences.map((sequence, index) =>
      allRows(lengthOf(sequence)).filter((position) => isCommon(set.axis!.at(index, position))),
    );
    if (kept.some((positions) => positions.length === 0)) {
      throw fault(
        set.file,
        `the series have no row in common, as ${cause}. Give each its own range: #NAME@FROM:TO.`,
      );
    }
    const notice = `${set.file}: using the rows common to all series, as ${cause}.`;
    const notices = set === table[0] ? [...set.notices, notice] : set.notices;
    return { ...keepPositions(set, set.axis, kept), notices };
  });
}

function endsOf(set: SequenceSet, positionIn: (length: number) => number): End[] {
  return set.sequences.map((sequence, index) => {
    const position = positionIn(lengthOf(sequence));
    const shown = set.timeAt(index, position) ?? `row ${set.rowAt(index, position)}`;
    return { at: set.axis!.at(index, position), name: set.names[index], shown };
  });
}

/** The rows that `--missing drop` took out of any series. */
function droppedRows(table: readonly SequenceSet[]): Set<number> {
  const dropped = new Set<number>();
  for (const set of table) {
    set.sequences.forEach((sequence, index) => {
      for (let position = lengthOf(sequence) - 1; position > 0; position--) {
        const next = set.rowAt(index, position);
        for (let row = set.rowAt(index, position - 1) + 1; row < next; row++) dropped.add(row);
      }
    });
  }
  return dropped;
}

function keepPositions(set: SequenceSet, axis: Axis, kept: readonly Uint32Array[]): SequenceSet {
  return {
    ...set,
    sequences: set.sequences.map((series, index) =>
      series instanceof Float64Array
        ? pick(series, kept[index])
        : (series as Float64Array[]).map((channel) => pick(channel, kept[index])),
    ),
    axis: { id: axis.id, at: (index, position) => axis.at(index, kept[index][position]) },
    rowAt: (index, position) => set.rowAt(index, kept[index][position]),
    timeAt: (index, position) => set.timeAt(index, kept[index][position]),
  };
}
