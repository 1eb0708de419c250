import { znorm } from "@seqsim/core";
import { signOf } from "./measures.js";

const hasChannels = (series) => typeof series[0] === "object";
export const sizeOf = (series) => (hasChannels(series) ? series[0] : [...series]).length;

export function slice(series, from, to) {
  if (typeof series === "string") return [...series].slice(from, to).join("");
  return hasChannels(series) ? series.map((part) => part.slice(from, to)) : series.slice(from, to);
}

function windowsOf(series, length, normalize) {
  return Array.from({ length: sizeOf(series) - length + 1 }, (_, start) => {
    const window = slice(series, start, start + length);
    return normalize ? znorm(window) : window;
  });
}

/** Goes through the candidates in order, and keeps those that clash with none that was kept. */
function greedy(candidates, k, clash) {
  const kept = [];
  for (const candidate of candidates)
    if (kept.length < k && !kept.some((other) => clash(candidate, other))) kept.push(candidate);
  return kept;
}

export function choosePlaces(measure, places, length, options) {
  const { cutoff, k = cutoff === undefined ? 1 : Infinity } = options;
  const { exclusion = Math.ceil(length / 4) } = options;
  const sign = signOf(measure);
  const sorted = places
    .filter(({ value }) => !(sign * value > sign * cutoff))
    .sort((a, b) => sign * (a.value - b.value));
  return greedy(sorted, k, (a, b) => Math.abs(a.start - b.start) <= exclusion);
}

export function bruteSearch(measure, query, series, options) {
  const length = sizeOf(query);
  const pattern = options.normalize ? znorm(query) : query;
  const places = windowsOf(series, length, options.normalize).map((window, start) => ({
    start,
    end: start + length,
    value: measure(pattern, window),
  }));
  return choosePlaces(measure, places, length, options);
}

export function bruteProfile(measure, series, options) {
  const { length, normalize, exclusion = Math.ceil(length / 4) } = options;
  const sign = signOf(measure);
  const windows = windowsOf(series, length, normalize);
  return windows.map((window, start) => {
    let best = { start, neighbor: -1, value: sign * Infinity };
    windows.forEach((other, neighbor) => {
      if (Math.abs(neighbor - start) <= exclusion) return;
      const value = measure(window, other);
      if (sign * value < sign * best.value) best = { start, neighbor, value };
    });
    return best;
  });
}

function ranked(measure, profile, direction) {
  return profile
    .filter(({ neighbor }) => neighbor >= 0)
    .sort((a, b) => direction * signOf(measure) * (a.value - b.value));
}

export function bruteMotifs(
  measure,
  series,
  options,
  profile = bruteProfile(measure, series, options),
) {
  return greedy(ranked(measure, profile, 1), options.k, (a, b) =>
    [a.start, a.neighbor].some((x) =>
      [b.start, b.neighbor].some((y) => Math.abs(x - y) < options.length),
    ),
  );
}

export function bruteDiscords(
  measure,
  series,
  options,
  profile = bruteProfile(measure, series, options),
) {
  const overlap = (a, b) => Math.abs(a.start - b.start) < options.length;
  return greedy(ranked(measure, profile, -1), options.k, overlap);
}

export const asStretches = ({ values, neighbors }) =>
  Array.from(values, (value, start) => ({ start, neighbor: neighbors[start], value }));
