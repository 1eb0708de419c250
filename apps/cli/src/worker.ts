import { serveJobs } from "@seqsim/search/worker";
import { BUILT_INS } from "./built-ins.js";

serveJobs(BUILT_INS);
