import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../../docs/test/support/pages.js";
import { run } from "./run.js";

export default function pack({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), "seqsim-release-"));
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const filters = ["--filter", "./packages/*", "--filter", "./apps/cli"];
  run(
    root,
    "npx",
    "-y",
    packageManager,
    ...filters,
    "pack",
    "--pack-destination",
    join(folder, "tarballs"),
  );
  provide("folder", folder);
  return () => rmSync(folder, { recursive: true });
}
