export type Clock = "wall" | "cpu";

const MIN_SECONDS = 0.5;
const MIN_RUNS = 3;
const LONG_SECONDS = 2;

function now(clock: Clock): number {
  if (clock === "wall") return performance.now() / 1e3;
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export interface Timed<Result> {
  result: Result;
  /** The first call, which pays for compiling. */
  firstSeconds: number;
  /** The process's peak resident memory after that call. */
  peakBytes: number;
  /** The best of the later calls. */
  seconds: number;
}

export async function time<Result>(
  call: () => Result | Promise<Result>,
  clock: Clock,
): Promise<Timed<Result>> {
  let start = now(clock);
  const result = await call();
  const firstSeconds = now(clock) - start;
  const peakBytes = process.resourceUsage().maxRSS * 1024;

  let seconds = Infinity;
  for (
    let runs = 0, total = 0;
    total < MIN_SECONDS || (runs < MIN_RUNS && total < LONG_SECONDS);
    runs++
  ) {
    start = now(clock);
    await call();
    const elapsed = now(clock) - start;
    total += elapsed;
    seconds = Math.min(seconds, elapsed);
  }
  return { result, firstSeconds, peakBytes, seconds };
}
