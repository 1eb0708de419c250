import widthOf from "fast-string-width";
import * as vega from "vega";
import { compile } from "vega-lite";
import type { Chart } from "./chart.js";

// Exported and documented, but missing from Vega's types.
const { textMetrics } = vega as unknown as {
  textMetrics: { width: (item: { fontSize?: number }, text: unknown) => number };
};

// A tenth of a pixel is all that shows.
const roundPlaces = (svg: string): string =>
  svg.replace(/ (?:d|transform|x2|y2)="[^"]*"(?=[^<>]*>)/g, (attribute) =>
    attribute.replace(/(\.\d)\d+(?![\de])/g, "$1"),
  );

/** Draws a chart as an SVG document. */
export async function render(chart: Chart): Promise<string> {
  // Without a canvas Vega takes 0.8 em for each character, which leaves wide empty margins.
  textMetrics.width = ({ fontSize = 11 }, text) => 0.6 * fontSize * widthOf(String(text));
  // Left alone, Vega logs a failure and draws half a picture.
  const failures: unknown[] = [];
  const logger = vega.logger(vega.Error, undefined, (_, __, [error]) => void failures.push(error));
  const view = new vega.View(vega.parse(compile(chart).spec), { renderer: "none", logger });
  const svg = await view.toSVG();
  if (failures.length > 0) throw failures[0];
  return `${roundPlaces(svg)}\n`;
}
