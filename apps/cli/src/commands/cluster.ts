import type { Measure } from "@seqsim/core";
import { badCall } from "@seqsim/core/engine";
import { groupWithin, hierarchical, kMedoids } from "@seqsim/learn";
import type { Hierarchy, MedoidClustering, Partition, SetOptions } from "@seqsim/learn";
import { defineCommand, type Sequences } from "../command.js";
import type { Flags, FlagValues } from "../flags.js";
import { addressesOf, jobOptions, THREADS } from "../jobs.js";
import { BY_SHAPE } from "../measure-choice.js";
import { tableOf, type Block, type Fact, type Report } from "../output/report.js";
import { counted, formatCount, formatNumber, shorten } from "../output/style.js";
import { lineOf } from "../sequences.js";
import { describeUsage, usageOf } from "../usage.js";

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
    choices: ["hierarchical", "k-medoids"],
    help: "How to make k groups; the first by default",
  },
  linkage: {
    type: "choice",
    choices: ["average", "complete", "single", "ward"],
    help: "The distance between two groups in the hierarchy; the first by default",
  },
  ...THREADS,
} as const satisfies Flags;

type Clustering = Partition & Partial<Hierarchy & MedoidClustering> & { method: string };

export default defineCommand({
  operands: { "<set>": "The sequences" },
  flags: FLAGS,
  reads: true,
  seriesDefault: BY_SHAPE,
  plots: "the dendrogram, or else the series of each group",
  examples: [
    "seqsim cluster stock_prices.csv --from 2016 -k 4 --plot tree.svg",
    "seqsim cluster proteins.fasta --cutoff 10",
  ],
  async run(call) {
    const { k, cutoff, method, linkage } = call.flags;
    if (cutoff !== undefined && (k ?? method ?? linkage) !== undefined) {
      throw badCall(
        "cluster: --cutoff finds the groups by itself. Leave out -k, --method and --linkage.",
      );
    }
    if (method === "k-medoids" && linkage)
      throw badCall("cluster: --linkage is for --method hierarchical.");
    const [set] = await (await call.inputs()).readTogether(call.operands);
    if (
      call.output.plot !== undefined &&
      set.kind === "symbols" &&
      (cutoff !== undefined || method === "k-medoids")
    ) {
      throw badCall("cluster: for text, --plot draws the dendrogram of --method hierarchical.");
    }
    const measure = call.choice.measureFor(set);
    const options = { ...(await jobOptions(call, "Comparing")), names: addressesOf(set) };
    return reportOf(measure, set, await split(measure, set, call.flags, options));
  },
});

async function split(
  measure: Measure,
  { sequences }: Sequences,
  flags: FlagValues<typeof FLAGS>,
  options: SetOptions,
): Promise<Clustering> {
  const { cutoff, method = "hierarchical", linkage = "average" } = flags;
  if (cutoff !== undefined)
    return {
      method: `within ${cutoff}`,
      ...(await groupWithin(measure, sequences, { ...options, cutoff })),
    };
  const most = Math.max(2, Math.min(MOST_TRIED, sequences.length - 1));
  const k = flags.k ?? Array.from({ length: most - 1 }, (_, i) => i + 2);
  return method === "k-medoids"
    ? { method, ...(await kMedoids(measure, sequences, { ...options, k })) }
    : {
        method: `${method}, ${linkage} linkage`,
        ...(await hierarchical(measure, sequences, { ...options, k, linkage })),
      };
}

function reportOf(measure: Measure, set: Sequences, clustering: Clustering): Report {
  const { names, labels } = set;
  const { method, assignments, clusters, silhouette, silhouettes, medoids, merges } = clustering;
  const usage = usageOf(measure);
  const facts: Fact[] = [
    ["Method", method],
    ["Found", counted(clusters.length, "group")],
  ];
  if (silhouette !== undefined)
    facts.push(["Silhouette", `${formatNumber(silhouette)}, on a scale of −1 to 1`]);

  // Within a cutoff most sequences are alone, and would bury the groups.
  const shown = clusters
    .map((members, cluster) => ({ members, cluster }))
    .filter(({ members }) => silhouette !== undefined || members.length > 1);
  const alone = clusters.length - shown.length;
  const groups = shown.map(({ members, cluster }) => ({
    cluster,
    size: members.length,
    medoid: medoids && names[medoids[cluster]],
    members:
      members
        .slice(0, MOST_LISTED)
        .map((index) => shorten(names[index], 40))
        .join(", ") + (members.length > MOST_LISTED ? ", …" : ""),
  }));
  const blocks: Block[] = [
    facts,
    tableOf(groups),
    ...(alone > 0 ? [`${formatCount(alone)} more are alone. --csv and --json list all.`] : []),
  ];
  const heading = {
    title: `${counted(clusters.length, "group")}: ${method}`,
    subtitle: describeUsage(usage),
  };
  const largest = clusters.toSorted((a, b) => b.length - a.length);
  return {
    usage,
    json: { names, labels, ...clustering },
    table: tableOf(
      names.map((name, i) => ({
        name,
        label: labels?.[i],
        cluster: assignments[i],
        silhouette: silhouettes?.[i],
      })),
    ),
    blocks,
    plot: ({ dendrogram, panels }) =>
      merges
        ? dendrogram(
            heading,
            labels ? names.map((name, i) => `${name} (${labels[i]})`) : names,
            merges,
            assignments,
          )
        : panels(heading, largest.length, (i) => ({
            title: `Group ${assignments[largest[i][0]]}: ${counted(largest[i].length, "series", "series")}`,
            lines: largest[i].slice(0, MOST_LISTED).map((index) => lineOf(set, index, measure)),
          })),
  };
}
