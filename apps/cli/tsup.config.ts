import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "tsup";

const NOTICES = "dist/THIRD-PARTY-NOTICES.txt";

/** The name, version and licence text of the package in a folder. */
function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), "utf8");
  const { name, version, license } = JSON.parse(read("package.json"));
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  return [`${name} ${version} (${license})`, ...texts.map(read)].join("\n\n");
}

function writeNotices(bundled: string[]): void {
  const folders = new Set(
    bundled.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
  );
  const notices = [...folders].filter(existsSync).map(noticeOf).sort();
  writeFileSync(
    NOTICES,
    ["The seqsim command bundles these packages.", ...notices].join(`\n\n${"-".repeat(72)}\n\n`),
  );
}

// Everything goes inside, so that bin.js and dist run with no node_modules.
export default defineConfig(() => {
  let bundled: string[] = [];
  return {
    entry: ["src/main.ts", "src/worker.ts"],
    format: "esm",
    target: "node20",
    splitting: true,
    clean: true,
    shims: true,
    // Vega would measure text with this native add-on if it were there, and does without.
    external: ["canvas"],
    loader: { ".csv": "text" },
    // Bundled CommonJS still calls require() for Node's own modules.
    banner: {
      js: `import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);`,
    },
    esbuildPlugins: [
      {
        name: "list-inputs",
        setup: (build) =>
          build.onEnd(({ metafile }) => void (bundled = Object.keys(metafile?.inputs ?? {}))),
      },
    ],
    onSuccess: async () => writeNotices(bundled),
  };
});
