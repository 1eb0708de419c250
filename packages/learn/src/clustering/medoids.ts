import { createRandom } from "@seqsim/core/engine";
import type { Steps } from "@seqsim/search/tasks";
import type { Distances } from "./distances.js";

// A swap must gain more than rounding could, or two equally good medoids would trade places for ever.
const LEAST_GAIN = 1e-12;

/** A choice of medoids, with each item's nearest and second nearest among them. */
class Medoids {
  /** The items that are medoids. A position in this list is a slot. */
  readonly items: number[];
  private readonly distances: Distances;
  private readonly firstSlot: Int32Array;
  private readonly first: Float64Array;
  private readonly secondSlot: Int32Array;
  private readonly second: Float64Array;
  private readonly lossBySlot: Float64Array;
  /** The sum of the distances from each item to its nearest medoid. */
  cost: number;

  constructor(distances: Distances, items: number[]) {
    const { size } = distances;
    this.items = items;
    this.distances = distances;
    this.firstSlot = new Int32Array(size);
    this.first = new Float64Array(size);
    this.secondSlot = new Int32Array(size);
    this.second = new Float64Array(size);
    this.lossBySlot = new Float64Array(items.length);
    for (let item = 0; item < size; item++) this.rank(item);
    this.cost = sum(this.first);
  }

  /**
   * Puts `newcomer` in place of whichever medoid lowers the cost most, if any does. One pass prices
   * all k swaps: an item that prefers the newcomer gains the same whoever leaves, and any other
   * item loses only if its own medoid leaves.
   */
  trySwap(newcomer: number): boolean {
    const { first, firstSlot, second, lossBySlot } = this;
    const { size, values } = this.distances;
    let gain = 0;
    lossBySlot.fill(0);
    for (let item = 0, at = newcomer * size; item < size; item++, at++) {
      const distance = values[at];
      // Arithmetic in place of branches, which no processor could predict here. It is all exact.
      const isNear = +(distance < second[item]);
      const change = isNear * distance + (1 - isNear) * second[item] - first[item];
      const loss = (change + Math.abs(change)) / 2;
      gain += loss - change;
      lossBySlot[firstSlot[item]] += loss;
    }
    let slot = 0;
    for (let s = 1; s < lossBySlot.length; s++) if (lossBySlot[s] < lossBySlot[slot]) slot = s;
    if (gain - lossBySlot[slot] <= LEAST_GAIN * this.cost) return false;
    this.replace(slot, newcomer);
    return true;
  }

  private replace(slot: number, newcomer: number): void {
    const { size, values } = this.distances;
    this.items[slot] = newcomer;
    for (let item = 0; item < size; item++) {
      if (this.firstSlot[item] === slot || this.secondSlot[item] === slot) this.rank(item);
      else this.consider(item, slot, values[newcomer * size + item]);
    }
    this.cost = sum(this.first);
  }

  private rank(item: number): void {
    const { size, values } = this.distances;
    this.first[item] = this.second[item] = Number.MAX_VALUE;
    for (let slot = 0; slot < this.items.length; slot++) {
      this.consider(item, slot, values[this.items[slot] * size + item]);
    }
  }

  private consider(item: number, slot: number, distance: number): void {
    if (distance < this.first[item]) {
      this.second[item] = this.first[item];
      this.secondSlot[item] = this.firstSlot[item];
      this.first[item] = distance;
      this.firstSlot[item] = slot;
    } else if (distance < this.second[item]) {
      this.second[item] = distance;
      this.secondSlot[item] = slot;
    }
  }
}

function sum(values: Float64Array): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

/** Draws k different items, each with odds in proportion to its distance from those before it. */
function* drawMedoids(
  { size, values }: Distances,
  k: number,
  random: () => number,
): Steps<number[]> {
  const drawn = new Set<number>();
  const odds = new Float64Array(size).fill(Infinity);
  let next = Math.floor(random() * size);
  while (drawn.add(next).size < k) {
    for (let i = 0; i < size; i++) odds[i] = Math.min(odds[i], values[next * size + i]);
    let left = random() * sum(odds);
    next = odds.findIndex((share) => (left -= share) < 0);
    // All that remain are copies of items already drawn.
    if (next < 0) next = odds.findIndex((_, item) => !drawn.has(item));
    yield;
  }
  return [...drawn];
}

/**
 * FasterPAM (Schubert and Rousseeuw, 2021): takes each swap that helps as soon as it is found, until
 * none does. Gives the best medoids of several starts, in rising order.
 */
export function* findMedoids(
  distances: Distances,
  { k, starts, seed }: { k: number; starts: number; seed: number },
): Steps<{ medoids: number[]; cost: number }> {
  const { size } = distances;
  const random = createRandom(seed);
  let best: Medoids | undefined;
  for (let start = 0; start < starts; start++) {
    const medoids = new Medoids(distances, yield* drawMedoids(distances, k, random));
    for (let item = 0, untried = size; untried > 0; item = (item + 1) % size, untried--) {
      if (medoids.trySwap(item)) untried = size;
      yield;
    }
    if (!best || medoids.cost < best.cost) best = medoids;
  }
  return { medoids: best!.items.toSorted((a, b) => a - b), cost: best!.cost };
}

/** Each item's nearest medoid, the lowest on a tie. A medoid keeps itself, so no cluster is empty. */
export function* nearestMedoids(
  { size, values }: Distances,
  medoids: readonly number[],
): Steps<number[]> {
  const nearest = new Array<number>(size).fill(medoids[0]);
  const least = new Float64Array(size).fill(Infinity);
  for (const medoid of medoids) {
    for (let item = 0, at = medoid * size; item < size; item++, at++) {
      if (values[at] >= least[item] && item !== medoid) continue;
      least[item] = values[at];
      nearest[item] = medoid;
    }
    yield;
  }
  return nearest;
}
