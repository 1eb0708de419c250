import { Workspace } from "./workspace.js";

const MAX_KEPT_BYTES = 16 * 2 ** 20;

/** A WebAssembly module inlined as base64, and compiled on first use. */
export class Kernel<Exports> {
  private readonly base64: string;
  private module: WebAssembly.Module | undefined;
  private kept: Workspace<Exports> | undefined;

  constructor(base64: string) {
    this.base64 = base64;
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
    return new Workspace(this.compile());
  }

  private compile(): WebAssembly.Module {
    if (this.module) return this.module;
    const text = atob(this.base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
    return (this.module = new WebAssembly.Module(bytes));
  }
}
