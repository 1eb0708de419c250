import { overLimit } from "../errors.js";

const PAGE_BYTES = 2 ** 16;
const VECTOR_BYTES = 16;
// Addresses stay positive as 32-bit integers.
const MAX_BYTES = 2 ** 31 - PAGE_BYTES;

/**
 * One instance of a kernel, with a stack allocator over its memory.
 *
 * Growth detaches views, so read `u8`, `f64` and the others afresh after each `allocate`.
 * Kernels never grow the memory themselves.
 */
export class Workspace<Exports> {
  /** The kernel's functions. */
  readonly exports: Exports;
  /** The first free address. Set it back to an earlier value to free what came after. */
  top: number;
  /** The whole memory, as bytes. */
  u8!: Uint8Array;
  /** The whole memory; the index of an address is `address >> 2`. */
  i32!: Int32Array;
  /** The whole memory; the index of an address is `address >> 3`. */
  f64!: Float64Array;
  private readonly memory: WebAssembly.Memory;
  private readonly base: number;
  private readonly onGrow: ((bytes: number) => void) | undefined;

  constructor(module: WebAssembly.Module, onGrow?: (bytes: number) => void) {
    const { exports } = new WebAssembly.Instance(module);
    this.exports = exports as Exports;
    this.memory = exports.memory as WebAssembly.Memory;
    this.onGrow = onGrow;
    // The pages that a module starts with hold its static data. Address 0 stays unused.
    this.top = this.base = Math.max(this.memory.buffer.byteLength, VECTOR_BYTES);
    this.refreshViews();
  }

  /** Reserves bytes at a 16-byte boundary and gives their address. They may hold old data. */
  allocate(bytes: number): number {
    const address = this.top;
    const end = address + Math.ceil(bytes / VECTOR_BYTES) * VECTOR_BYTES;
    if (end > this.u8.length) this.grow(end);
    this.top = end;
    return address;
  }

  /** Copies numbers in as 64-bit floats and gives their address. */
  putFloats(values: ArrayLike<number>): number {
    const address = this.allocate(values.length * 8);
    this.f64.set(values, address >> 3);
    return address;
  }

  /** Copies numbers in as 32-bit integers and gives their address. */
  putIntegers(values: ArrayLike<number>): number {
    const address = this.allocate(values.length * 4);
    this.i32.set(values, address >> 2);
    return address;
  }

  /** Frees everything that was allocated. */
  reset(): void {
    this.top = this.base;
  }

  private grow(needed: number): void {
    if (needed > MAX_BYTES) {
      throw overLimit(
        `This job needs ${(needed / 2 ** 30).toFixed(1)} GiB of working memory, and the limit ` +
          `is 2 GiB. Use shorter sequences or fewer at a time.`,
      );
    }
    const bytes = Math.min(Math.max(needed, 2 * this.u8.length), MAX_BYTES);
    this.memory.grow(Math.ceil((bytes - this.u8.length) / PAGE_BYTES));
    this.refreshViews();
    this.onGrow?.(bytes);
  }

  private refreshViews(): void {
    const { buffer } = this.memory;
    this.u8 = new Uint8Array(buffer);
    this.i32 = new Int32Array(buffer);
    this.f64 = new Float64Array(buffer);
  }
}
