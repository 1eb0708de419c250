import type { Progress } from "@seqsim/search";
import type { SingleBar } from "cli-progress";

// A job that ends sooner than this shows no bar.
const QUIET_MILLISECONDS = 400;
const STEPS = 10_000;

let shown: SingleBar | undefined;

/** Takes the bar away, before something else is written to the terminal. */
export function clearProgress(): void {
  shown?.stop();
  shown = undefined;
}

/** What a job calls to show a bar with the time left, if standard error is a terminal. */
export async function progressBar(
  title: string,
): Promise<((progress: Progress) => void) | undefined> {
  if (!process.stderr.isTTY) return undefined;
  const { default: bars } = await import("cli-progress");
  const bar = new bars.SingleBar(
    {
      format: `${title} {bar} {percentage}%  {left}`,
      barsize: 24,
      clearOnComplete: true,
      // Ctrl-C must leave the terminal as it was, so the bar changes none of its modes.
      linewrap: true,
    },
    bars.Presets.shades_classic,
  );
  const startedAt = performance.now();
  return ({ done, total }) => {
    const elapsed = performance.now() - startedAt;
    if (done >= total) return clearProgress();
    if (elapsed < QUIET_MILLISECONDS) return;
    const seconds = Math.ceil((elapsed * (total - done)) / done / 1000);
    const left =
      done > 0 ? `${seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`} left` : "";
    const steps = (STEPS * done) / total;
    if (shown === bar) return bar.update(steps, { left });
    clearProgress();
    (shown = bar).start(STEPS, steps, { left });
  };
}
