import { describeValue } from "@seqsim/core/engine";
import type { Content } from "../content.js";
import { checkLimit, faultAt } from "../faults.js";
import { numbered } from "../names.js";
import { toLabel } from "../numbers.js";
import type { Reading } from "../options.js";
import type { Text } from "../text.js";
import { timelineOfCells } from "../time-values.js";
import type { Timeline } from "../timeline.js";
import { checkChannels, parseSamples, placeOfSample } from "./samples.js";

/** What the `@` lines of a file declare. */
interface Tags {
  readonly hasTimes: boolean;
  readonly hasLabels: boolean;
  readonly classes: readonly string[];
  readonly length?: number;
}

/** The .ts format of aeon and sktime: `@` tags, then a series per line, as `channel:channel:label`. */
export function readTs(text: Text, reading: Reading): Content {
  const { file } = reading;
  const declared = new Map<string, string[]>();
  let tags: Tags | undefined;
  const series: Float64Array[][] = [];
  const timelines: (Timeline | undefined)[] = [];
  const labels: string[] = [];
  const places: string[] = [];
  for (const [record, line] of text.lines()) {
    if (/^[#%]/.test(record)) continue;
    const place = `line ${line}`;
    if (!tags) {
      const [tag, ...words] = record.toLowerCase().split(/\s+/);
      if (!tag.startsWith("@")) throw faultAt(file, place, "values come before the @data line.");
      declared.set(tag, words);
      if (tag === "@data") tags = toTags(declared);
      continue;
    }
    const { hasTimes } = tags;
    // Times hold colons too, but never right after a bracket.
    const fields = record.split(hasTimes ? /(?<=\))\s?:/ : ":");
    if (tags.hasLabels) labels.push(takeLabel(fields, tags, file, place));
    const channels = fields.map((field, channel) => {
      const cells = hasTimes ? toPairs(field).map((pair) => pair[1]) : field.split(",");
      return parseSamples(cells, file, (position) => placeOfSample(place, channel, position));
    });
    checkChannels(channels, series[0], file, place);
    if (tags.length && channels[0].length !== tags.length) {
      throw faultAt(
        file,
        place,
        `${channels[0].length} values, but @seriesLength is ${tags.length}.`,
      );
    }
    const stamps = hasTimes ? toPairs(fields[0]).map(([time]) => time) : undefined;
    timelines.push(stamps && timelineOfCells(stamps, reading));
    places.push(place);
    checkLimit(file, "series", series.push(channels));
  }
  return {
    kind: "series",
    series,
    names: numbered(series.length),
    labels: tags?.hasLabels ? labels : undefined,
    timelineOf: (index) => timelines[index],
    locate: (index, channel, position) => placeOfSample(places[index], channel, position),
  };
}

function toTags(declared: ReadonlyMap<string, string[]>): Tags {
  const isSet = (tag: string): boolean => declared.get(tag)?.[0] === "true";
  return {
    hasTimes: isSet("@timestamps"),
    hasLabels: isSet("@classlabel") || isSet("@targetlabel"),
    classes: (declared.get("@classlabel") ?? []).slice(1).map((word) => toLabel(word)),
    length: isSet("@equallength") ? Number(declared.get("@serieslength")?.[0]) : undefined,
  };
}

function takeLabel(fields: string[], { classes }: Tags, file: string, place: string): string {
  const label = fields.length > 1 ? toLabel(fields.pop()!) : "";
  if (label === "") throw faultAt(file, place, "the series has no label after a colon.");
  if (classes.length === 0 || classes.includes(label.toLowerCase())) return label;
  throw faultAt(file, place, `${describeValue(label)} is not a class that @classLabel lists.`);
}

/** The times and values in `(time,value),(time,value)`. A broken pair is its own value. */
function toPairs(field: string): [time: string, value: string][] {
  return field.split(/(?<=\))\s?,/).map((pair) => {
    const [, time = "", value = pair] = /^\s*\(([^,]*),([^,]*)\)\s*$/.exec(pair) ?? [];
    return [time, value];
  });
}
