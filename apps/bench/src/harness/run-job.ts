import type { Answer, Job, Peer } from "../job.js";
import { findDisagreement, flatten } from "./agree.js";
import { runPython, type PeerRun } from "./python.js";
import { time, type Clock } from "./time.js";

export interface PeerOutcome {
  name: string;
  /** Absent when the peer is not installed. */
  seconds?: number;
  version?: string;
  remarks: string[];
  disagreement?: string;
}

export interface Outcome {
  name: string;
  goal?: number;
  seconds: number;
  firstSeconds: number;
  peakBytes: number;
  note?: string;
  peers: PeerOutcome[];
}

async function runPeer(
  peer: Peer<unknown>,
  input: unknown,
  clock: Clock,
): Promise<PeerRun | undefined> {
  if ("python" in peer) return runPython(peer.python, peer.name.split(" ")[0], input, clock);
  const { result, seconds } = await time(await peer.prepare(input), clock);
  return { seconds, answer: flatten(result) };
}

export async function runJob(
  job: Job,
  peers: readonly Peer<unknown>[],
  clock: Clock,
): Promise<Outcome> {
  const input = await job.input();
  const { result, ...timing } = await time(() => job.ours(input), clock);
  const outcome: Outcome = {
    name: job.name,
    goal: job.goal,
    ...timing,
    note: job.note?.(result),
    peers: [],
  };

  for (const peer of peers) {
    const { name, scale = 1, differs } = peer;
    const remarks = [
      "baseline" in peer && "baseline",
      scale > 1 && "estimated from a sample",
      differs && `not compared: ${differs}`,
    ].filter((remark) => typeof remark === "string");
    const run = await runPeer(peer, input, clock);
    const disagreement =
      run && !differs
        ? findDisagreement(
            flatten(job.answer?.(result) ?? (result as Answer)),
            run.answer,
            job.tolerance ?? 1e-9,
            scale > 1,
          )
        : undefined;
    outcome.peers.push({
      name,
      remarks,
      disagreement,
      version: run?.version,
      seconds: run && run.seconds * scale,
    });
  }
  return outcome;
}
