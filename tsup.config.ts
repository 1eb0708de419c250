import { globSync } from "tinyglobby";
import { defineConfig, type Options } from "tsup";
import { compileKernels } from "./packages/core/scripts/compile-kernels.js";

// Every library builds with this file, from its own folder.
export default defineConfig(async ({ dts }): Promise<Options> => {
  if (dts) return { entry: globSync(["src/index.ts", "src/*/index.ts"]), format: "esm" };
  await compileKernels();
  return {
    entry: ["src/**/*.ts", "!src/**/*.d.ts"],
    format: "esm",
    target: "es2023",
    // A file per module, so that a bundler can drop the measures an app does not use.
    bundle: false,
    clean: true,
  };
});
