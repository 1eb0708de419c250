import { parse, View } from "vega";
import { compile } from "vega-lite";
import type { Chart } from "./chart.js";

// A tenth of a pixel is all that shows.
const roundPlaces = (svg: string): string =>
  svg.replace(/ (?:d|transform|x2|y2)="[^"]*"(?=[^<>]*>)/g, (attribute) =>
    attribute.replace(/(\.\d)\d+(?![\de])/g, "$1"),
  );

/** Draws a chart as an SVG document. */
export async function render(chart: Chart): Promise<string> {
  const view = new View(parse(compile(chart).spec), { renderer: "none" });
  return `${roundPlaces(await view.toSVG())}\n`;
}
