// The worker script of programs that are not bundled.
import { serveJobs } from "./index.js";

serveJobs();
