import { checkRadius, checkSet } from "./checks.js";
import type { IndexSet } from "./shapes.js";

const MAX_PARTS = 64;

/**
 * The members of one set or the other, but not of both.
 *
 * @example
 * ```ts
 * symmetricDifference([0, 1, 4], [1, 2]); // [0, 2, 4]
 * ```
 */
export function symmetricDifference(first: IndexSet, second: IndexSet): IndexSet {
  checkSet("symmetricDifference", first);
  checkSet("symmetricDifference", second);
  const members = new Set(first);
  for (const member of second) if (!members.delete(member)) members.add(member);
  return [...members].sort((a, b) => a - b);
}

/** Whether the symmetric difference has at most `k` members. It stops as soon as it has more. */
function areWithin(first: IndexSet, second: IndexSet, k: number): boolean {
  if (Math.abs(first.length - second.length) > k) return false;
  let i = 0;
  let j = 0;
  let differences = 0;
  while (i < first.length && j < second.length) {
    const order = first[i] - second[j];
    if (order !== 0 && ++differences > k) return false;
    if (order <= 0) i++;
    if (order >= 0) j++;
  }
  return differences + (first.length - i) + (second.length - j) <= k;
}

/**
 * The greedy k-separated k-cover of a family of sets: those that differ in more than `k` members
 * from every one chosen before them. So any two that are chosen differ in more than `k` members,
 * and every set is within `k` of a chosen one.
 *
 * It reads the family once and keeps only the cover. Time is at most the product of their sizes,
 * and far less for a small `k` or when like sets follow each other.
 *
 * @example
 * ```ts
 * separatedCover([[], [0], [0, 1], [0, 1, 2]], 1); // [[], [0, 1]]
 * ```
 */
export function separatedCover(family: Iterable<IndexSet>, k: number): IndexSet[];
/** The same for items that each hold a set, such as those of {@link vertexStabs}. */
export function separatedCover<Item>(
  family: Iterable<Item>,
  k: number,
  setOf: (item: Item) => IndexSet,
): Item[];
export function separatedCover<Item>(
  family: Iterable<Item>,
  k: number,
  setOf = (item: Item) => item as IndexSet,
): Item[] {
  checkRadius("separatedCover", k);
  const cover: Item[] = [];
  const chosenByKey = new Map<number, IndexSet[]>();
  let latest: IndexSet | undefined;
  for (const item of family) {
    const set = setOf(item);
    checkSet("separatedCover", set);
    if (latest && areWithin(latest, set, k)) continue;

    const keys = keysOf(set, k);
    latest = undefined;
    for (const key of keys) {
      latest ??= chosenByKey.get(key)?.findLast((chosen) => areWithin(chosen, set, k));
    }
    if (latest) continue;

    latest = set;
    cover.push(item);
    for (const key of keys) {
      if (!chosenByKey.get(key)?.push(set)) chosenByKey.set(key, [set]);
    }
  }
  return cover;
}

/**
 * Keys such that two sets within `k` share one. Dealt into k + 1 parts, such sets agree in some
 * part, so each part's hash is a key. With a large `k` the cover is small, and one key will do.
 */
function keysOf(set: IndexSet, k: number): number[] {
  if (k >= MAX_PARTS) return [0];
  const keys: number[] = [];
  for (let part = 0; part <= k; part++) keys.push(part);
  for (const member of set) {
    const part = member % keys.length;
    keys[part] = (Math.imul(keys[part] + 1, 0x9e3779b1) >> 2) ^ member;
  }
  return keys;
}
