import { explain, statusOf } from "./errors.js";
import { clearProgress } from "./output/progress.js";
import { paint, safe } from "./output/style.js";
import { run } from "./run.js";

function fail(error: unknown): void {
  clearProgress();
  const line = `${paint("red", "seqsim:", process.stderr)} ${safe(explain(error))}\n`;
  // Exiting also ends any threads that are still at work.
  process.stderr.write(line, () => process.exit(statusOf(error)));
}

// A reader that has seen enough, as `head` has, is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  error.code === "EPIPE" ? process.exit(0) : fail(error),
);
process.stderr.on("error", () => {});

// Ctrl-C is left to the system, which stops every thread at once, even in the middle of a kernel.
run(process.argv.slice(2)).catch(fail);
