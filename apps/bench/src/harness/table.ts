import { formatSeconds, markdownTable, round } from "../markdown.js";
import type { Outcome } from "./run-job.js";

const HEADER = [
  "Job",
  "Ours",
  "First call",
  "Peak memory",
  "Fastest peer",
  "Its time",
  "Ratio",
  "Goal",
  "Notes",
];

export function toRow({
  name,
  goal,
  seconds,
  firstSeconds,
  peakBytes,
  note,
  peers,
}: Outcome): string[] {
  const missing = peers.filter((peer) => peer.seconds === undefined);
  const [fastest] = peers
    .filter((peer) => !missing.includes(peer))
    .sort((a, b) => a.seconds! - b.seconds!);
  const faults = [
    ...missing.map((peer) => `MISSING ${peer.name}`),
    ...peers
      .filter((peer) => peer.disagreement)
      .map((peer) => `DISAGREES with ${peer.name}: ${peer.disagreement}`),
  ];
  // A missing peer may be the fastest, so there is no ratio without it.
  const ratio = fastest && faults.length === 0 ? fastest.seconds! / seconds : undefined;
  const least = goal ?? (fastest?.remarks.includes("baseline") ? 0 : 1);
  const isShort = ratio !== undefined && ratio < least;
  return [
    name,
    formatSeconds(seconds),
    formatSeconds(firstSeconds),
    `${Math.round(peakBytes / 1e6)} MB`,
    fastest?.name ?? "",
    fastest ? formatSeconds(fastest.seconds!) : "",
    ratio === undefined ? "" : `${round(ratio)}×${isShort ? " (short)" : ""}`,
    goal ? `${round(goal)}×` : "",
    [...faults, ...(fastest?.remarks ?? []), note].filter(Boolean).join("; "),
  ];
}

export function toTable(outcomes: readonly Outcome[]): string {
  const versions = outcomes
    .flatMap((outcome) => outcome.peers)
    .flatMap(({ name, version }) => (version ? [`${name.split(" ")[0]} ${version}`] : []));
  const software = [`Node ${process.versions.node}`, ...new Set(versions)].join(", ");
  return `${markdownTable([HEADER, ...outcomes.map(toRow)])}\n\n${software}.`;
}
