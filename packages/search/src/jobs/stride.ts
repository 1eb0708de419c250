/** How much to do in one step, learnt from how long the steps before it took. */
export class Stride {
  /** The amount for the next step. */
  size: number;
  private readonly least: number;
  private readonly targetMs: number;
  private startedAt = 0;

  constructor(least: number, targetMs: number) {
    this.size = this.least = least;
    this.targetMs = targetMs;
  }

  /** Starts a step at `from`, and gives its end, which is at most `limit`. */
  begin(from: number, limit: number): number {
    this.startedAt = performance.now();
    return Math.min(from + this.size, limit);
  }

  /** Ends a step that did `amount`, and gives the milliseconds that it took. */
  end(amount: number): number {
    const ms = performance.now() - this.startedAt;
    if (ms > 2 * this.targetMs) this.size = Math.max(this.least, Math.ceil(this.size / 2));
    else if (ms < this.targetMs && amount === this.size) this.size *= 2;
    return ms;
  }
}
