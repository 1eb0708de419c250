import type { Measure } from "@seqsim/core";
import { badCall } from "@seqsim/core/engine";
import { groupWithin, hierarchical, kMedoids } from "@seqsim/learn";
import type { Hierarchy, MedoidClustering, Partition, SetOptions } from "@seqsim/learn";
import { defineCommand, type Sequences } from "../command.js";
import type { Flags, FlagValues } from "../flags.js";
import { jobOptions, THREADS } from "../jobs.js";
import { BY_SHAPE } from "../measure-choice.js";
import { tableOf, type Block, type Fact, type Report } from "../output/report.js";
import { counted, formatCount, listSome } from "../output/style.js";
import { addressesOf, lineOf } from "../sequences.js";
import { headingOf, usageOf } from "../usage.js";

const MOST_TRIED = 10;
const MOST_LISTED = 12;

const FLAGS = {
  k: {
    type: "integer",
    min: 1,
    help: `How many groups (default: the best of 2 to ${MOST_TRIED} by silhouette)`,
  },
  cutoff: {
    type: "number",
    help: "In place of -k, group all that a chain of pairs this close links",
  },
  method: {
    type: "choice",
    choices: ["k-medoids", "hierarchical"],
    help: "How to make k groups; the first, unless --linkage is given",
  },
  linkage: {
    type: "choice",
    choices: ["average", "complete", "single", "ward"],
    help: "The distance between two groups in a hierarchy; the first by default",
  },
  ...THREADS,
} as const satisfies Flags;

type Clustering = Partition & Partial<Hierarchy & MedoidClustering> & { method: string };

export default defineCommand({
  operands: { "<set>": "The sequences" },
  flags: FLAGS,
  reads: true,
  seriesDefault: BY_SHAPE,
  plots: "each group, or the dendrogram of --method hierarchical",
  examples: [
    "seqsim cluster stock_prices.csv --from 2016 --method hierarchical -k 4 --plot tree.svg",
    "seqsim cluster proteins.fasta --cutoff 10",
  ],
  async run(call) {
    const { k, cutoff, method, linkage } = call.flags;
    if (cutoff !== undefined && (k ?? method ?? linkage) !== undefined) {
      throw badCall("--cutoff finds the groups by itself. Leave out -k, --method and --linkage.");
    }
    if (method === "k-medoids" && linkage) throw badCall("--linkage is for --method hierarchical.");
    const [set] = await (await call.inputs()).readTogether(call.operands);
    const measure = call.choice.measureFor(set);
    const options = { ...(await jobOptions(call, "Comparing")), names: addressesOf(set) };
    const clustering = await split(measure, set, call.flags, options);

    const { names, labels } = set;
    const { assignments, silhouettes } = clustering;
    const rows = names.map((name, i) => ({
      name,
      label: labels?.[i],
      cluster: assignments[i],
      silhouette: silhouettes?.[i],
    }));
    return {
      usage: usageOf(measure),
      json: { names, labels, ...clustering },
      table: tableOf(rows),
      blocks: summarize(names, clustering),
      plot: plotOf(measure, set, clustering),
    };
  },
});

/** A silhouette needs two groups, and fewer groups than sequences. Smaller sets leave no choice. */
function countsToTry(size: number): number[] {
  if (size <= 2) return [size];
  return Array.from({ length: Math.min(MOST_TRIED, size - 1) - 1 }, (_, i) => i + 2);
}

async function split(
  measure: Measure,
  { sequences }: Sequences,
  { k: wanted, cutoff, method, linkage }: FlagValues<typeof FLAGS>,
  options: SetOptions,
): Promise<Clustering> {
  if (cutoff !== undefined) {
    const groups = await groupWithin(measure, sequences, { ...options, cutoff });
    return { method: `within ${cutoff}`, ...groups };
  }
  const k = wanted ?? countsToTry(sequences.length);
  if (method !== "hierarchical" && !linkage) {
    return { method: "k-medoids", ...(await kMedoids(measure, sequences, { ...options, k })) };
  }
  const tree = await hierarchical(measure, sequences, { ...options, k, linkage });
  return { method: `hierarchical, ${linkage ?? "average"} linkage`, ...tree };
}

function summarize(
  names: readonly string[],
  { method, clusters, silhouette, medoids }: Clustering,
): Block[] {
  const facts: Fact[] = [
    ["Method", method],
    ["Found", counted(clusters.length, "group")],
  ];
  const groups = clusters.map((members, cluster) => ({
    cluster,
    size: members.length,
    medoid: medoids && names[medoids[cluster]],
    members: listSome(
      members.map((index) => names[index]),
      MOST_LISTED,
    ),
  }));
  if (silhouette !== undefined) {
    return [
      [...facts, ["Silhouette", `${silhouette.toFixed(3)}, on a scale of −1 to 1`]],
      tableOf(groups),
    ];
  }
  // Within a cutoff most sequences are alone, and would bury the groups.
  const shared = groups.filter(({ size }) => size > 1);
  const alone = formatCount(groups.length - shared.length);
  return [[...facts, ["Alone", `${alone}, which only --csv and --json list`]], tableOf(shared)];
}

function plotOf(
  measure: Measure,
  set: Sequences,
  { method, clusters, assignments, merges }: Clustering,
): Report["plot"] {
  return ({ bars, dendrogram, panels }) => {
    const { names, labels } = set;
    const heading = headingOf(`${counted(clusters.length, "group")}, ${method}`, usageOf(measure));
    if (merges) {
      const leaves = names.map((name, i) => (labels ? `${name} (${labels[i]})` : name));
      return dendrogram(heading, leaves, merges, assignments);
    }
    const largest = clusters.toSorted((a, b) => b.length - a.length);
    const groupOf = ([first]: number[]): string => `Group ${assignments[first]}`;
    if (set.kind === "symbols") {
      const sizes = largest.map(
        (members) => [`${groupOf(members)}: ${names[members[0]]}`, members.length] as const,
      );
      return bars(heading, sizes, "Members");
    }
    return panels(heading, largest.length, (i) => ({
      title: `${groupOf(largest[i])}: ${counted(largest[i].length, "series", "series")}`,
      lines: largest[i].slice(0, MOST_LISTED).map((index) => lineOf(set, index, measure)),
    }));
  };
}
