import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { rollup } from "rollup";
import { defineConfig } from "tsup";

const ENTRIES = ["main", "worker"];
const CHUNKS = "generated";
// Vega would measure text with this native add-on if it were there, and does without.
const LEFT_OUT = "canvas";

/**
 * esbuild cuts a chunk for each set of commands that share some code, and `compare` would load over
 * twenty files. Rollup joins those that are always loaded by then, which saves a sixth of start-up.
 */
async function joinChunks(): Promise<void> {
  const bundle = await rollup({
    input: ENTRIES.map((name) => `${CHUNKS}/${name}.js`),
    external: (id) => isBuiltin(id) || id === LEFT_OUT,
    preserveEntrySignatures: "allow-extension",
    treeshake: false,
    logLevel: "silent",
  });
  rmSync("dist", { recursive: true, force: true });
  await bundle.write({ dir: "dist", chunkFileNames: "[name].js", hoistTransitiveImports: false });
}

/** The name, version and licence text of the package in a folder. */
function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), "utf8");
  const { name, version, license } = JSON.parse(read("package.json"));
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  return [`${name} ${version} (${license})`, ...texts.map(read)].join("\n\n");
}

function writeNotices(): void {
  const { inputs } = JSON.parse(readFileSync(`${CHUNKS}/metafile-esm.json`, "utf8"));
  const folderOf = (file: string) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [];
  const notices = [...new Set(Object.keys(inputs).flatMap(folderOf))].map(noticeOf).sort();
  const parts = ["The seqsim command bundles these packages.", ...notices];
  writeFileSync("dist/THIRD-PARTY-NOTICES.txt", parts.join(`\n\n${"-".repeat(72)}\n\n`));
}

// Everything goes inside, so that bin.js and dist run with no node_modules.
export default defineConfig({
  entry: ENTRIES.map((name) => `src/${name}.ts`),
  outDir: CHUNKS,
  format: "esm",
  target: "node20",
  splitting: true,
  clean: true,
  metafile: true,
  external: [LEFT_OUT],
  loader: { ".csv": "text" },
  // Bundled CommonJS still uses __filename, and require() for Node's own modules.
  shims: true,
  banner: {
    js: `import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);`,
  },
  async onSuccess() {
    await joinChunks();
    writeNotices();
    rmSync(CHUNKS, { recursive: true });
  },
});
