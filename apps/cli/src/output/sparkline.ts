import { paa } from "@seqsim/symbolic-sax";

const BARS = "▁▂▃▄▅▆▇█";

/** The shape of a series in at most `width` characters. */
export function sparkline(samples: Float64Array, width: number): string {
  const means = paa(samples, { segments: Math.min(width, samples.length) });
  const [low, high] = [Math.min(...means), Math.max(...means)];
  // Equal samples may give means that differ by a rounding.
  const range = high - low > 1e-12 * Math.abs(high) ? high - low : Infinity;
  return Array.from(
    means,
    (mean) => BARS[Math.round(((mean - low) / range) * (BARS.length - 1))],
  ).join("");
}
