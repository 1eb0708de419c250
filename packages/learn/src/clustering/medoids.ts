import { createRandom } from "@seqsim/core/engine";
import type { Steps } from "@seqsim/search/tasks";
import { kernel } from "../generated/swaps.js";
import { rowOf, type Distances } from "./distances.js";

// A swap must gain more than rounding could, or two equally good medoids would trade places for ever.
const LEAST_GAIN = 1e-12;

/** A choice of medoids, with each item's nearest and second nearest among them. */
class Medoids {
  /** The items that are medoids. A position in this list is a slot. */
  items: number[] = [];
  /** The sum of the distances from each item to its nearest medoid. */
  cost = Infinity;
  private readonly distances: Distances;
  private readonly workspace = kernel.create();
  private readonly secondSlot: Int32Array;
  // The rest are views of the workspace, which does not grow again.
  private readonly firstSlot: Int32Array;
  private readonly first: Float64Array;
  private readonly second: Float64Array;
  private readonly row: Float64Array;
  private readonly lossBySlot: Float64Array;

  constructor(distances: Distances, k: number) {
    // The kernel takes two items at a time. A spare one, all zeros, gains and loses nothing.
    const count = distances.size + (distances.size % 2);
    const start = this.workspace.allocate(8 * 5 * count);
    const { buffer } = this.workspace.u8;
    const addressOf = (column: number): number => start + 8 * column * count;
    this.distances = distances;
    this.secondSlot = new Int32Array(count);
    this.firstSlot = new Int32Array(buffer, addressOf(0), count);
    this.first = new Float64Array(buffer, addressOf(1), count);
    this.second = new Float64Array(buffer, addressOf(2), count);
    this.row = new Float64Array(buffer, addressOf(3), count);
    this.lossBySlot = new Float64Array(buffer, addressOf(4), k);
  }

  *startFrom(items: number[]): Steps {
    this.items = items;
    for (let item = 0; item < this.distances.size; item++) {
      this.rank(item);
      yield;
    }
    this.cost = sum(this.first);
  }

  /** Puts `newcomer` in place of whichever medoid lowers the cost most, if any does. */
  trySwap(newcomer: number): boolean {
    const { row, lossBySlot } = this;
    row.set(rowOf(this.distances, newcomer));
    const gain = this.workspace.exports.priceSwaps(
      row.byteOffset,
      this.first.byteOffset,
      this.second.byteOffset,
      this.firstSlot.byteOffset,
      row.length,
      lossBySlot.fill(0).byteOffset,
    );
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
  const medoids = new Medoids(distances, k);
  let best = { medoids: medoids.items, cost: Infinity };
  for (let start = 0; start < starts; start++) {
    yield* medoids.startFrom(yield* drawMedoids(distances, k, random));
    for (let item = 0, untried = size; untried > 0; item = (item + 1) % size, untried--) {
      if (medoids.trySwap(item)) untried = size;
      yield;
    }
    const { items, cost } = medoids;
    if (cost < best.cost) best = { medoids: items.toSorted((a, b) => a - b), cost };
  }
  return best;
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
