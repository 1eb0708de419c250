import type { Flags } from "./flags.js";

export const PLUGIN_FLAGS = {
  plugin: {
    type: "text",
    repeats: true,
    placeholder: "module",
    help: "Load measures from a file or a package",
  },
} as const satisfies Flags;

export const MEASURE_FLAGS = {
  measure: {
    type: "text",
    short: "m",
    placeholder: "name",
    help: "The measure; seqsim measures lists them",
  },
  transform: {
    type: "text",
    repeats: true,
    placeholder: "a,b",
    help: "Transforms to apply first, in order",
  },
  ...PLUGIN_FLAGS,
} as const satisfies Flags;

export const OUTPUT_FLAGS = {
  json: { type: "boolean", help: "Write JSON" },
  csv: { type: "boolean", help: "Write CSV" },
  output: {
    type: "text",
    short: "o",
    placeholder: "file",
    help: "Write the results to a file, whole or not at all",
  },
} as const satisfies Flags;
