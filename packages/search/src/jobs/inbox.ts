import type { Piece } from "./job.js";

const WAIT_MS = 50;

/** Where the results of all threads arrive, to be read in the order of their units. */
export class Inbox<Part> {
  /** The first unit whose result has not been read. */
  next = 0;
  /** The workers that have sent a piece and not yet their last word. */
  unfinished = 0;
  /** The parts that `finish` gave. */
  readonly lastParts: Part[] = [];
  private readonly pieces = new Map<number, Piece<Part>>();
  private failure: { error: unknown } | undefined;
  private wake: (() => void) | undefined;

  add(piece: Piece<Part>): void {
    this.pieces.set(piece.from, piece);
    this.wake?.();
  }

  /** Takes a worker's last word. */
  finish(part: Part | undefined): void {
    if (part !== undefined) this.lastParts.push(part);
    this.unfinished--;
    this.wake?.();
  }

  fail(error: unknown): void {
    this.failure ??= { error };
    this.wake?.();
  }

  throwIfFailed(): void {
    if (this.failure) throw this.failure.error;
  }

  /** The next piece in order, if it has arrived. */
  take(): Piece<Part> | undefined {
    const piece = this.pieces.get(this.next);
    if (!piece) return undefined;
    this.pieces.delete(piece.from);
    this.next = piece.to;
    return piece;
  }

  /** Waits for news, or a short while. Workers never keep the process alive; this timer does. */
  wait(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, WAIT_MS);
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
