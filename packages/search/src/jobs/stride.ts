/** How much to do in one step, learnt from how long the steps before it took. */
export class Stride {
  /** The amount for the next step. */
  size: number;
  private readonly targetMs: number;
  private readonly least: number;
  private readonly most: number;
  private startedAt = 0;

  constructor(targetMs: number, least = 1, most = Infinity) {
    this.targetMs = targetMs;
    this.size = this.least = least;
    this.most = most;
  }

  begin(): void {
    this.startedAt = performance.now();
  }

  /** Ends a step that did `amount`, which may be less than `size`. */
  end(amount: number): void {
    const ms = performance.now() - this.startedAt;
    if (ms > 2 * this.targetMs) this.size = Math.max(this.least, Math.ceil(this.size / 2));
    else if (ms < this.targetMs && amount === this.size)
      this.size = Math.min(this.most, 2 * amount);
  }
}
