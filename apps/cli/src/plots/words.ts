import { znorm } from "@seqsim/core";
import { breakpointsOf, paa, sax } from "@seqsim/symbolic-sax";
import {
  along,
  caption,
  colorByKey,
  COLORS,
  INK,
  MUTED,
  noteCut,
  spread,
  titled,
  WIDTH,
} from "./chart.js";
import type { Chart, Heading, Part } from "./chart.js";
import { linesLayer, timeAxis, type Line } from "./lines.js";

/** The options of SAX, as they are in force. */
interface Spelling {
  readonly segments?: number;
  readonly alphabet?: number;
}

const MOST_WORDS = 4;
const MOST_LETTERS = 64;
const KEYS = ["series", "frame mean", "breakpoint"];

function wordPanel(raw: Line, { segments, alphabet }: Spelling): Part {
  const line = { ...raw, values: znorm(raw.values) };
  const means = paa(line.values, { segments });
  const word = sax(raw.values, { segments, alphabet });
  const frameWidth = (line.values.length - 1) / means.length;
  const frames = Array.from(means, (y, i) => ({
    key: KEYS[1],
    x: i * frameWidth,
    x2: (i + 1) * frameWidth,
    middle: (i + 0.5) * frameWidth,
    y,
    symbol: String(word[i]),
  }));
  const x = timeAxis([line]);
  const levels = spread([...breakpointsOf(alphabet!)], 32).map((y) => ({ key: KEYS[2], y }));
  const letters = {
    data: { values: frames.length > MOST_LETTERS ? [] : frames },
    mark: { type: "text", dy: -9, fontSize: 13, fontWeight: "bold" },
    encoding: { x: { ...x, field: "middle" }, text: { field: "symbol" }, color: { value: INK } },
  };
  return {
    title: { text: caption(line.name), fontSize: 12, frame: "group", offset: 4 },
    width: WIDTH,
    height: 200,
    encoding: {
      y: along("y", "Z-normalised value", { axis: { grid: false } }),
      color: colorByKey(KEYS, [COLORS[0], COLORS[1], MUTED]),
    },
    layer: [
      { data: { values: levels }, mark: { type: "rule", strokeDash: [4, 3] } },
      { encoding: { x }, layer: [linesLayer([line], KEYS)] },
      {
        data: { values: spread(frames, 300) },
        mark: { type: "rule", strokeWidth: 3 },
        encoding: { x, x2: { field: "x2" } },
      },
      letters,
    ],
  };
}

/** SAX words over their series, between the breakpoints that give the letters. */
export function saxWords(
  heading: Heading,
  count: number,
  lineAt: (index: number) => Line,
  spelling: Spelling,
): Chart {
  const vconcat = Array.from({ length: Math.min(count, MOST_WORDS) }, (_, i) =>
    wordPanel(lineAt(i), spelling),
  );
  return titled(noteCut(heading, vconcat.length, count), { vconcat });
}
