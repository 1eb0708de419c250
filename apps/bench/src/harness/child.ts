// Each job has a process of its own, so that it inherits no compiled code and no memory.
import type { Job } from "../job.js";
import { importDefault } from "./modules.js";
import { runJob } from "./run-job.js";
import type { Clock } from "./time.js";

const [module, name, clock, peers] = process.argv.slice(2);
const job = (await importDefault<Job[]>("jobs", module)).find((other) => other.name === name)!;
const outcome = await runJob(job, peers === "alone" ? [] : job.peers, clock as Clock);
process.send!(outcome, () => process.disconnect());
