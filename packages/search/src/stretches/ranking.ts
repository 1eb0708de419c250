import { badMeasure } from "@seqsim/core/engine";

const FAN_OUT = 8;

/**
 * Scores by position, with the lowest always at hand while they change: a tournament tree.
 * A position whose score is `Infinity` is out of the running.
 */
export class Ranking {
  /** The scores, then the least of every 8 of them, and so on up to a single one. */
  private readonly levels: Float64Array[];

  /** Takes the array over. */
  constructor(scores: Float64Array) {
    this.levels = [scores];
    for (let { length } = scores; length > 1;) {
      length = Math.ceil(length / FAN_OUT);
      this.levels.push(new Float64Array(length));
    }
    this.refresh(0, scores.length);
  }

  /** The first position with the lowest score, or −1 if none is left within the limit. */
  best(limit = Infinity): number {
    const { levels } = this;
    const lowest = levels[levels.length - 1][0];
    if (!(lowest < Infinity && lowest <= limit)) return -1;
    let at = 0;
    for (let level = levels.length - 2; level >= 0; level--) {
      for (at *= FAN_OUT; levels[level][at] !== lowest;) at++;
    }
    return at;
  }

  scoreAt(position: number): number {
    return this.levels[0][position];
  }

  set(position: number, score: number): void {
    this.levels[0][position] = score;
    this.refresh(position, position + 1);
  }

  /** Takes out every position within `radius` of `centre`. */
  removeAround(centre: number, radius: number): void {
    const [scores] = this.levels;
    const from = Math.max(0, centre - radius);
    const to = Math.min(centre + radius + 1, scores.length);
    scores.fill(Infinity, from, to);
    this.refresh(from, to);
  }

  private refresh(from: number, to: number): void {
    for (let level = 1; level < this.levels.length; level++) {
      const below = this.levels[level - 1];
      const here = this.levels[level];
      from = Math.floor(from / FAN_OUT);
      to = Math.ceil(to / FAN_OUT);
      for (let node = from; node < to; node++) {
        const end = Math.min((node + 1) * FAN_OUT, below.length);
        let lowest = Infinity;
        for (let i = node * FAN_OUT; i < end; i++) {
          if (below[i] >= lowest) continue;
          lowest = below[i];
          if (Number.isNaN(lowest))
            throw badMeasure("The measure gave NaN for a window, not a number.");
        }
        here[node] = lowest;
      }
    }
  }
}
