const NEXT_UNIT = 0;
const UNREAD_KIB = 1;
const MAX_UNREAD_KIB = 32 * 1024;

const kibibytes = (buffers: readonly ArrayBuffer[]): number =>
  buffers.reduce((sum, buffer) => sum + Math.floor(buffer.byteLength / 1024), 0);

/**
 * What the threads of a job share: the next unit that nobody has taken, and the size of the results
 * that wait to be read. Each thread takes its own work, so none waits for another to hand it out.
 */
export class Ledger {
  readonly units: number;
  private cells: Int32Array;

  constructor(units: number, cells: Int32Array = new Int32Array(2)) {
    this.units = units;
    this.cells = cells;
  }

  /** Whether so much waits to be read that no thread should start another range. */
  get isBackedUp(): boolean {
    return Atomics.load(this.cells, UNREAD_KIB) > MAX_UNREAD_KIB;
  }

  /** The number of units that nobody has taken. */
  get untaken(): number {
    return this.units - Atomics.load(this.cells, NEXT_UNIT);
  }

  /** Moves to shared memory, which browsers may lack, and gives the cells for other threads. */
  share(): Int32Array {
    const shared = new Int32Array(new SharedArrayBuffer(this.cells.byteLength));
    shared.set(this.cells);
    return (this.cells = shared);
  }

  addUnread(buffers: readonly ArrayBuffer[] = []): void {
    Atomics.add(this.cells, UNREAD_KIB, kibibytes(buffers));
  }

  markRead(buffers: readonly ArrayBuffer[] = []): void {
    Atomics.sub(this.cells, UNREAD_KIB, kibibytes(buffers));
  }

  /** Leaves no unit to take. */
  close(): void {
    Atomics.store(this.cells, NEXT_UNIT, this.units);
  }

  /** Takes up to `size` units, if any are left. */
  take(size: number): { from: number; to: number } | undefined {
    for (let from; (from = Atomics.load(this.cells, NEXT_UNIT)) < this.units;) {
      const to = Math.min(from + size, this.units);
      if (Atomics.compareExchange(this.cells, NEXT_UNIT, from, to) === from) return { from, to };
    }
    return undefined;
  }
}
