import type { Command } from "../command.js";

interface Entry {
  readonly summary: string;
  /** A command loads only when it is run, and the libraries that it needs with it. */
  load(): Promise<{ default: Command }>;
}

export const COMMANDS: Readonly<Record<string, Entry>> = {
  demo: { summary: "A tour on bundled data", load: () => import("./demo.js") },
  inspect: { summary: "Show how a file is read", load: () => import("./inspect.js") },
  measures: {
    summary: "List the measures, or show one with its options",
    load: () => import("./measures.js"),
  },
  compare: {
    summary: "Tell how alike two sequences are, and how they align",
    load: () => import("./compare.js"),
  },
  matrix: {
    summary: "Compare all pairs, or list the close ones",
    load: () => import("./matrix.js"),
  },
  nearest: {
    summary: "Find the sequences closest to each query",
    load: () => import("./nearest.js"),
  },
  classify: {
    summary: "Label sequences by their nearest neighbours",
    load: () => import("./classify.js"),
  },
  cluster: { summary: "Group alike sequences", load: () => import("./cluster.js") },
  search: { summary: "Find a pattern in a long series or text", load: () => import("./search.js") },
  motifs: {
    summary: "Find the most repeated stretches of a series",
    load: () => import("./motifs.js"),
  },
  discords: {
    summary: "Find the most unusual stretches of a series",
    load: () => import("./discords.js"),
  },
  sax: { summary: "Turn series into words", load: () => import("./sax.js") },
};
