import { describeValue } from "@seqsim/core/engine";
import type { Content } from "../content.js";
import { faultAt } from "../faults.js";
import { toLabel } from "../numbers.js";
import type { Reading } from "../options.js";
import { placeOfSample, Records } from "../records.js";
import type { Text } from "../text.js";
import { timelineOfCells } from "../time-values.js";
import type { Timeline } from "../timeline.js";
import { parseSamples, partsOf } from "./samples.js";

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
  const records = new Records(text.lineCount, file);
  const timelines: (Timeline | undefined)[] = [];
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
    const label = tags.hasLabels ? takeLabel(fields, tags, file, place) : undefined;
    const channels = fields.map((field, channel) => {
      const [count, next] = hasTimes ? halvesOfPairs(field, "value") : partsOf(field, ",");
      return parseSamples(count, next, file, (position) => placeOfSample(place, channel, position));
    });
    records.add({ channels, place: line, label });
    if (tags.length && channels[0].length !== tags.length) {
      throw faultAt(
        file,
        place,
        `${channels[0].length} values, but @seriesLength is ${tags.length}.`,
      );
    }
    if (hasTimes) timelines.push(timelineOfCells(stampsOf(fields[0]), reading));
  }
  return { ...records.toContent(), timelineOf: (index) => timelines[index] };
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

/** The times or the values in `(time,value),(time,value)`. A broken pair is its own value. */
function halvesOfPairs(field: string, half: "time" | "value"): ReturnType<typeof partsOf> {
  const pairs = field.trimEnd();
  const [count, next] = partsOf(pairs.endsWith(")") ? pairs.slice(0, -1) : `${pairs},`, ")");
  const nextHalf = (): string => {
    const pair = next();
    const [, time = "", value = `${pair})`] = /^\s?,?\s*\(([^,]*),([^,]*)$/.exec(pair) ?? [];
    return half === "time" ? time : value;
  };
  return [count, nextHalf];
}

function stampsOf(field: string): Iterable<string> & { length: number } {
  const [length] = halvesOfPairs(field, "time");
  return {
    length,
    *[Symbol.iterator]() {
      const [, next] = halvesOfPairs(field, "time");
      for (let i = 0; i < length; i++) yield next();
    },
  };
}
