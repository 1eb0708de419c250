import { mkdir, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { glob } from "tinyglobby";

const FLAGS = "-O3 --noAssert --enable simd --runtime stub --bindings esm --use abort=".split(" ");

/**
 * Compiles each `assembly/NAME.kernel.ts` of the current package into `src/generated/NAME.ts`,
 * which exports the module, inlined and typed, as `kernel`.
 */
export async function compileKernels(): Promise<void> {
  await rm("src/generated", { recursive: true, force: true });
  for (const entry of await glob("assembly/*.kernel.ts")) await compileKernel(entry);
}

async function compileKernel(entry: string): Promise<void> {
  const { main } = await import("assemblyscript/asc");
  const outputs = new Map<string, Uint8Array | string>();
  const { error, stderr } = await main([entry, "--outFile", "kernel.wasm", ...FLAGS], {
    writeFile: (file, contents) => void outputs.set(basename(file), contents),
  });
  if (error) throw new Error(`${entry} does not compile:\n${stderr.toString()}`);

  const name = basename(entry, ".kernel.ts");
  const hex = Buffer.from(outputs.get("kernel.wasm")!).toString("hex");
  await mkdir("src/generated", { recursive: true });
  await writeFile(`src/generated/${name}.exports.d.ts`, outputs.get("kernel.d.ts")!);
  await writeFile(
    `src/generated/${name}.ts`,
    `import { Kernel } from "@seqsim/core/wasm";
import type * as bindings from "./${name}.exports.js";

export type Exports = typeof bindings;
export const kernel = /* @__PURE__ */ new Kernel<Exports>("${hex}");
`,
  );
}
