import { Workspace } from "./workspace.js";

const MAX_KEPT_BYTES = 16 * 2 ** 20;

/** A WebAssembly module inlined in hex, which gzips far better than base64. Compiled on first use. */
export class Kernel<Exports> {
  private readonly hex: string;
  private module: WebAssembly.Module | undefined;
  private kept: Workspace<Exports> | undefined;
  private spare: Workspace<Exports> | undefined;

  constructor(hex: string) {
    this.hex = hex;
  }

  /** The shared workspace, emptied, for one synchronous call. */
  scratch(): Workspace<Exports> {
    // Memory never shrinks, so a workspace that grows large is left to the garbage collector.
    this.kept ??= new Workspace(this.compile(), (bytes) => {
      if (bytes > MAX_KEPT_BYTES) this.kept = undefined;
    });
    this.kept.reset();
    return this.kept;
  }

  /** A workspace with a memory of its own, for data that outlives a call, such as a batch. */
  create(): Workspace<Exports> {
    const { spare } = this;
    this.spare = undefined;
    return spare ?? new Workspace(this.compile());
  }

  /**
   * Takes back a workspace for `create` to give out again, which saves page faults and garbage
   * collections. Nothing may use it afterwards, and its memory must be all zeros from `top` on.
   */
  recycle(workspace: Workspace<Exports>): void {
    if (workspace.u8.length > MAX_KEPT_BYTES) return;
    const end = workspace.top;
    workspace.reset();
    workspace.u8.fill(0, workspace.top, end);
    this.spare = workspace;
  }

  private compile(): WebAssembly.Module {
    if (this.module) return this.module;
    const { hex } = this;
    const bytes = new Uint8Array(hex.length / 2);
    for (let i = 0; i < hex.length; i++) {
      // The letters a to f are 0x61 to 0x66, and the digits 0x30 to 0x39.
      const digit = hex.charCodeAt(i);
      bytes[i >> 1] = (bytes[i >> 1] << 4) + (digit & 15) + 9 * (digit >> 6);
    }
    return (this.module = new WebAssembly.Module(bytes));
  }
}
