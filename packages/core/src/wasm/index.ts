/**
 * Loads inlined WebAssembly kernels and manages their memory.
 *
 * @module @seqsim/core/wasm
 */
export { Kernel } from "./kernel.js";
export { Workspace } from "./workspace.js";
