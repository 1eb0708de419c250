import { fork } from "node:child_process";
import { writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { importDefault, listModules } from "./harness/modules.js";
import type { Outcome } from "./harness/run-job.js";
import { toRow, toTable } from "./harness/table.js";
import type { Job } from "./job.js";

const { values: flags, positionals: filters } = parseArgs({
  allowPositionals: true,
  options: {
    list: { type: "boolean" },
    cpu: { type: "boolean" },
    alone: { type: "boolean" },
    json: { type: "string" },
  },
});

function runInChild(module: string, { name }: Job): Promise<Outcome | undefined> {
  const settings = [module, name, flags.cpu ? "cpu" : "wall", flags.alone ? "alone" : "peers"];
  return new Promise((resolve) => {
    let outcome: Outcome | undefined;
    fork(new URL("harness/child.js", import.meta.url), settings)
      .on("message", (message: Outcome) => (outcome = message))
      .on("close", () => resolve(outcome));
  });
}

const isChosen = ({ name }: Job): boolean =>
  filters.length === 0 || filters.some((filter) => new RegExp(filter).test(name));

const outcomes: Outcome[] = [];
for (const module of listModules("jobs")) {
  for (const job of (await importDefault<Job[]>("jobs", module)).filter(isChosen)) {
    if (flags.list) {
      console.log(job.name);
      continue;
    }
    const outcome = await runInChild(module, job);
    console.error(outcome ? toRow(outcome).join("  ") : `${job.name}  FAILED`);
    if (outcome) outcomes.push(outcome);
    if (!outcome || outcome.peers.some((peer) => peer.disagreement)) process.exitCode = 1;
    if (flags.json) writeFileSync(flags.json, JSON.stringify(outcomes, null, 2));
  }
}
if (!flags.list) console.log(`${toTable(outcomes)} ${cpus()[0].model}, ${cpus().length} cores.`);
