import { badCall, describeValue, lengthOf } from "@seqsim/core/engine";
import type { Content, SeriesContent, SymbolContent } from "./content.js";
import { fault, faultAt } from "./faults.js";
import { channelMissingAt, extentOf, findGaps, interpolate } from "./gaps.js";
import { findName, noticeOfTwins } from "./names.js";
import type { Reading } from "./options.js";
import {
  allRows,
  instantAt,
  labelAt,
  pick,
  spanOfDates,
  type Span,
  type Timeline,
} from "./timeline.js";
import type { Format, ReadSequence, SequenceSet } from "./types.js";

type Selection = Pick<
  SequenceSet,
  "sequences" | "names" | "labels" | "notices" | "axis" | "rowAt" | "timeAt"
>;

/** The part of one series that was asked for. */
interface Cut {
  readonly sequence: ReadSequence;
  readonly start: number;
  readonly gapCount: number;
  /** The row of each sample, where gaps were dropped. */
  readonly rows?: Uint32Array;
}

/** Applies the address, the dates and the policy for gaps to what a reader found. */
export function select(content: Content, format: Format, reading: Reading): SequenceSet {
  const { file, name } = reading;
  const { kind, layout, choice, details = {} } = content;
  if (content.names.length === 0) throw fault(file, "the file holds no sequences.");
  const only =
    name === undefined || choice ? undefined : findName(file, "record", name, content.names);
  const selection =
    kind === "symbols"
      ? selectSymbols(content, only, reading)
      : selectSeries(content, only, reading);
  const notices = [
    ...(content.notices ?? []),
    ...noticeOfTwins("labels", selection.labels ?? []),
    ...selection.notices,
  ].map((text) => `${file}: ${text}`);
  return {
    ...selection,
    file,
    format,
    layout,
    kind,
    chosen: only ?? choice?.index,
    details,
    notices,
  };
}

function selectSymbols(
  content: SymbolContent,
  only: number | undefined,
  reading: Reading,
): Selection {
  checkNoDates(reading);
  const keep = <T>(list: readonly T[]): readonly T[] => (only === undefined ? list : [list[only]]);
  const names = keep(content.names);
  const cut = (symbols: string | readonly string[], index: number): ReadSequence => {
    const length = lengthOf(symbols);
    const { start, end } = spanOfRange(length, names[index], reading);
    return length === symbols.length
      ? symbols.slice(start, end)
      : [...symbols].slice(start, end).join("");
  };
  return {
    sequences: reading.range ? keep(content.sequences).map(cut) : keep(content.sequences),
    names,
    labels: content.labels && keep(content.labels),
    notices: [],
    rowAt: (_, position) => (reading.range?.start ?? 0) + position,
    timeAt: () => undefined,
  };
}

function selectSeries(
  content: SeriesContent,
  only: number | undefined,
  reading: Reading,
): Selection {
  const { file, range, missing } = reading;
  const { names, labels, layout, timelineOf } = content;
  // An object per series would take as much room as a short series does.
  const most = only === undefined ? names.length : 1;
  const sequences = new Array<ReadSequence>(most);
  const [indexes, starts] = [new Uint32Array(most), new Uint32Array(most)];
  const keptRows = new Map<number, Uint32Array>();
  const empty: string[] = [];
  let [count, gapCount] = [0, 0];
  for (const index of only === undefined ? names.keys() : [only]) {
    const cut = cutSeries(content, index, reading);
    if (!cut) {
      empty.push(describeValue(names[index]));
      continue;
    }
    if (cut.rows) keptRows.set(count, cut.rows);
    [sequences[count], indexes[count], starts[count]] = [cut.sequence, index, cut.start];
    gapCount += cut.gapCount;
    count++;
  }
  sequences.length = count;
  const isPart = range ?? reading.from ?? reading.to;
  const lack = `no values${isPart ? " in that range" : ""}`;
  const emptyNames = empty.slice(0, 5).join(", ") + (empty.length > 5 ? ", …" : "");
  if (count === 0) throw fault(file, `there are ${lack} for ${emptyNames}.`);

  const notices = empty.length > 0 ? [`left out ${emptyNames}, with ${lack}.`] : [];
  if (gapCount > 0) {
    const verb = missing === "drop" ? "dropped" : "interpolated";
    notices.push(`${verb} ${gapCount} missing ${gapCount === 1 ? "sample" : "samples"}.`);
  }

  const rowAt = (i: number, position: number): number =>
    keptRows.get(i)?.[position] ?? starts[i] + position;
  const timeline = (i: number): Timeline | undefined => timelineOf?.(indexes[i]);
  const keep = (list: readonly string[]): readonly string[] =>
    count === list.length ? list : sequences.map((_, i) => list[indexes[i]]);
  const id = JSON.stringify([file, range?.start, range?.end]);
  const instant = (i: number, position: number): number =>
    instantAt(timeline(i)!, rowAt(i, position));
  // Steps that each series counts for itself are no shared axis; dates are.
  const hasDates = layout === "long" && (timeline(0)?.unit ?? "number") !== "number";
  return {
    sequences,
    names: keep(names),
    labels: labels && keep(labels),
    notices,
    axis: layout === "columns" ? { id, at: rowAt } : hasDates ? { id, at: instant } : undefined,
    rowAt,
    timeAt: (i, position) => timeline(i) && labelAt(timeline(i)!, rowAt(i, position)),
  };
}

function cutSeries(content: SeriesContent, index: number, reading: Reading): Cut | undefined {
  const { file, missing = "error" } = reading;
  const channels = content.channelsAt(index);
  const name = content.names[index];
  const timeline = content.timelineOf?.(index);
  const extent = extentOf(channels);
  // An empty column is common, but to leave out a record would shift the numbers of the rest.
  if (extent.start === extent.end && content.layout !== "columns") {
    throw faultAt(file, content.locate(index, 0, 0), "the series has no values.");
  }
  const spans = [extent, spanOfRange(channels[0].length, name, reading)];
  if (!timeline) checkNoDates(reading);
  else if ((reading.from ?? reading.to) !== undefined) spans.push(spanOfDates(timeline, reading));
  const start = Math.max(...spans.map((span) => span.start));
  const end = Math.min(...spans.map((span) => span.end));

  const gaps = findGaps(channels, { start, end });
  let rows: Uint32Array | undefined;
  if (gaps.length > 0 && missing === "error") {
    throw faultAt(
      file,
      content.locate(index, channelMissingAt(channels, gaps[0]), gaps[0]),
      "a value is missing inside a series. Pass --missing interpolate or --missing drop.",
    );
  } else if (gaps.length > 0 && missing === "drop") {
    rows = allRows(end).filter((row) => row >= start && channelMissingAt(channels, row) < 0);
  } else if (gaps.length > 0) {
    channels.forEach(interpolate);
  }
  if ((rows?.length ?? end - start) <= 0) return undefined;

  const isWhole = end - start === channels[0].length;
  const parts = channels.map((all) =>
    rows ? pick(all, rows) : isWhole ? all : all.subarray(start, end),
  );
  return {
    sequence: parts.length > 1 ? parts : parts[0],
    start,
    gapCount: gaps.length,
    rows,
  };
}

function spanOfRange(length: number, name: string, { file, range }: Reading): Span {
  const { start = 0, end = length } = range ?? {};
  if (!range || (start < end && end <= length)) return { start, end };
  throw badCall(
    `${file}: the range @${start}:${range.end ?? ""} is empty or runs past the end of ` +
      `${describeValue(name)}, which is @0:${length}.`,
  );
}

function checkNoDates({ file, from, to, like }: Reading): void {
  if ((from ?? to) === undefined || like) return;
  throw badCall(`${file}: there are no times for --from and --to. Choose samples with @FROM:TO.`);
}
