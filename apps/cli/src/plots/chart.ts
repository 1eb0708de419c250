import type { TopLevelSpec } from "vega-lite";
import { safe, shorten } from "../output/style.js";

/** A picture, as a Vega-Lite specification. */
export type Chart = TopLevelSpec;

/** What every picture is told to say above itself. */
export interface Heading {
  readonly title: string;
  readonly subtitle?: string;
}

/** A part of a chart. Vega-Lite's types cannot follow parts that are put together by functions. */
export type Part = Record<string, unknown>;

export const WIDTH = 720;
export const COLORS = [
  "#2b6cb0",
  "#e8853a",
  "#2f9e77",
  "#9467bd",
  "#c9a227",
  "#17a2b8",
  "#d1608f",
  "#8c6d4f",
  "#7fa832",
  "#b03a48",
];
export const ALERT = "#d62f3a";
export const MUTED = "#a9b2bd";
export const INK = "#27303a";

const config = {
  aria: false,
  font: "Helvetica, Arial, sans-serif",
  background: "white",
  padding: 16,
  axisY: { tickCount: 5 },
  view: { stroke: null },
  title: {
    anchor: "start",
    color: INK,
    subtitleColor: "#5b6673",
    subtitleFontSize: 12,
    offset: 10,
  },
  axis: {
    gridColor: "#edf0f3",
    domainColor: MUTED,
    tickColor: MUTED,
    labelColor: "#5b6673",
    labelFontSize: 11,
    labelLimit: 240,
    titleColor: INK,
    titleFontWeight: "normal",
    titleFontSize: 12,
  },
  legend: {
    labelFontSize: 12,
    labelColor: INK,
    labelLimit: 400,
    titleFontWeight: "normal",
    titleFontSize: 12,
  },
  line: { strokeWidth: 1.4, strokeJoin: "round" },
};

/** Text from a file, fit for a title, an axis or a legend. */
export function caption(text: string, limit = 32): string {
  // Vega's parser takes these strings for identifiers. A space at the end is not drawn.
  const isMisread = text === "if" || text in Object.prototype;
  return isMisread ? `${text} ` : safe(shorten(text, limit));
}

/** Puts the title and the house style on a chart. */
export function titled({ title, subtitle = "" }: Heading, body: Part): Chart {
  const heading = { text: caption(title, 90), subtitle: caption(subtitle, 150) };
  return {
    ...body,
    title: { ...heading, fontSize: 16, subtitlePadding: 6, offset: 14 },
    config,
  } as unknown as Chart;
}

/** A position channel for a numeric field. */
export const along = (field: string, title: string | null, more: Part = {}): Part => ({
  field,
  type: "quantitative",
  title,
  scale: { zero: false },
  ...more,
});

/** Colours marks by their `key` field, with a legend of the keys in the order given. */
export const colorByKey = (keys: readonly string[], colors: readonly string[] = COLORS): Part => ({
  field: "key",
  type: "nominal",
  scale: { domain: keys, range: colors },
  legend: { title: null, orient: "bottom", columns: 5, symbolOpacity: 1 },
});

/** An axis with ticks at the given places only, which read as given. */
export function ticksAt(ticks: readonly (readonly [place: number, label: string])[]): Part {
  const values = ticks.map(([place]) => place);
  const labels = ticks.map(([, label]) => caption(label));
  // As JSON, the labels are literals in Vega's expression and cannot end it.
  return {
    values,
    tickCount: values.length,
    labelExpr: `${JSON.stringify(labels)}[indexof(${JSON.stringify(values)}, datum.value)]`,
  };
}

/** At most `limit` items, evenly spread, with the first and the last among them. */
export function spread<Item>(items: readonly Item[], limit: number): readonly Item[] {
  if (items.length <= limit) return items;
  return Array.from(
    { length: limit },
    (_, i) => items[Math.round((i * (items.length - 1)) / (limit - 1))],
  );
}

/** Makes names differ, since a legend would merge equal ones. */
export function distinct(names: readonly string[]): string[] {
  return names
    .map((name) => caption(name))
    .map((name, i, all) => (all.indexOf(name) < i ? `${name} (${i + 1})` : name));
}

/** Adds to a heading that only some of the items are drawn, if so. */
export const noteCut = (heading: Heading, shown: number, all: number): Heading =>
  shown < all ? { ...heading, title: `${heading.title}: the first ${shown} of ${all}` } : heading;
