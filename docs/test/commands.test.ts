import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, test } from "vitest";
import { describeWithData } from "../../packages/core/test/support/real-data.js";
import { blocksOf, pages, root } from "./support/pages.js";
import { runTranscript, writeFiles } from "./support/transcript.js";

/** An empty project with this checkout's packages linked in. */
function createProject() {
  const folder = mkdtempSync(join(tmpdir(), "seqsim-docs-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
  symlinkSync(join(root, "packages"), join(folder, "node_modules/@seqsim"));
  symlinkSync(join(root, "apps/cli/bin.js"), join(folder, "node_modules/.bin/seqsim"));
  return folder;
}

describeWithData("the commands", () => {
  const transcripts = pages.filter(({ text }) => blocksOf(text, "console").length > 0);

  test.each(transcripts)("in $path print what is shown", ({ text }) => {
    const project = createProject();
    writeFiles(text, project);
    runTranscript(text, project);
  });
});
