import type { IndexSet } from "./shapes.js";

/** The positions below `count` that pass a test. */
export function indicesWhere(count: number, holds: (index: number) => boolean): number[] {
  const indices: number[] = [];
  for (let index = 0; index < count; index++) if (holds(index)) indices.push(index);
  return indices;
}

/** Gathers sets of positions below 65,536, and keeps the first of each that repeats. */
export class DistinctSets {
  private readonly byKey = new Map<string, IndexSet>();

  add(set: IndexSet): void {
    const key = String.fromCharCode(...set);
    if (!this.byKey.has(key)) this.byKey.set(key, set);
  }

  toArray(): IndexSet[] {
    return [...this.byKey.values()];
  }
}
