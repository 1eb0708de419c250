import type { Piece } from "./job.js";

const WAIT_MS = 50;

/** Where the results of all threads arrive, to be read in the order of their units. */
export class Inbox<Part> {
  /** The first unit whose result has not been read. */
  next = 0;
  private readonly pieces = new Map<number, Piece<Part>>();
  private readonly finals: Part[] = [];
  private failure: { error: unknown } | undefined;
  private wake: (() => void) | undefined;

  add(piece: Piece<Part> | undefined): void {
    if (!piece) return;
    this.pieces.set(piece.from, piece);
    this.wake?.();
  }

  /** Notes that a thread has left the job, with or without a last part. */
  finish(part: Part | undefined): void {
    if (part !== undefined) this.finals.push(part);
    this.wake?.();
  }

  /** Makes every later read throw. */
  fail(error: unknown): void {
    this.failure ??= { error };
    this.wake?.();
  }

  /** The next piece in order, if it has arrived. */
  take(): Piece<Part> | undefined {
    if (this.failure) throw this.failure.error;
    const piece = this.pieces.get(this.next);
    if (!piece) return undefined;
    this.pieces.delete(piece.from);
    this.next = piece.to;
    return piece;
  }

  /** What the threads gave when they left. */
  lastParts(): readonly Part[] {
    if (this.failure) throw this.failure.error;
    return this.finals;
  }

  /** Waits a short while for news. Workers never keep the process alive; this timer does. */
  async wait(): Promise<void> {
    let timer;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      timer = setTimeout(resolve, WAIT_MS);
    });
    clearTimeout(timer);
  }
}
