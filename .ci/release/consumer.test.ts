import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { root } from "../../docs/test/support/pages.js";
import { runTranscript, writeFiles } from "../../docs/test/support/transcript.js";
import { dataPath } from "../../packages/core/test/support/real-data.js";
import { createProject, fixtures, tarballs } from "./project.js";
import { run } from "./run.js";

function expectMainJob(project) {
  const files = ["TRAIN", "TEST"].map((half) => dataPath(`data/ucr/Trace/Trace_${half}.tsv.gz`));
  const report = run(
    project,
    "node_modules/.bin/seqsim",
    "classify",
    ...files,
    "-m",
    "mreed",
    "--json",
  );
  expect(JSON.parse(report)).toMatchObject({
    options: { alphabet: 6, lambda: 0, delta: 0.75 },
    errors: 2,
  });
}

test("the tarballs run the main job", () => {
  expectMainJob(createProject({}));
});

test("the tarballs run a job on threads", () => {
  const project = createProject(fixtures("threads.js"));
  expect(JSON.parse(run(project, "node", "threads.js"))).toEqual({
    usedWorkers: true,
    isSame: true,
  });
});

test("one measure package works with core alone", () => {
  const project = createProject(
    {},
    tarballs.filter((file) => /seqsim-(core|edit)/.test(file)),
  );
  const script = 'require("@seqsim/edit-distances").levenshtein("kitten", "sitting")';
  expect(run(project, "node", "-p", script)).toBe("3\n");
});

test("an install from git gives a working command", () => {
  const project = createProject({}, [`git+${pathToFileURL(root)}`]);
  expectMainJob(project);
  expect(run(project, "node_modules/.bin/seqsim", "demo")).toContain("mreed");
});

test("strict TypeScript infers options, and refuses misuse", () => {
  const project = createProject(fixtures("types.ts"));
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
  expect(run(project, join(root, "node_modules/.bin/tsc"), ...flags, "types.ts")).toBe("");
});

test("the plugin guide works against the tarballs", () => {
  const guide = readFileSync(join(root, "docs/custom-measures.md"), "utf8");
  const project = createProject({});
  writeFiles(guide, project);
  runTranscript(guide, project);
});
