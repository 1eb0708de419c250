/** Indices grouped by a small whole key, in rising order within each group. */
export class Groups {
  /** The indices, group after group. */
  readonly order: Int32Array;
  /** Where each group starts in `order`, and where the last ends. */
  readonly starts: Int32Array;

  constructor(count: number, keys: number, keyOf: (index: number) => number) {
    const order = (this.order = new Int32Array(count));
    const starts = (this.starts = new Int32Array(keys + 1));
    for (let index = 0; index < count; index++) starts[keyOf(index)]++;
    for (let key = 1; key <= keys; key++) starts[key] += starts[key - 1];
    for (let index = count - 1; index >= 0; index--) order[--starts[keyOf(index)]] = index;
  }

  /** The first position in a group whose index is at least `index`, or else the group's end. */
  find(key: number, index: number): number {
    let low = this.starts[key];
    let high = this.starts[key + 1];
    if (index === 0) return low;
    if (index === this.order.length) return high;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.order[middle] < index) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
