import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  resolve: {
    // Tests run on the source. Only worker threads and the command line run built files.
    alias: [
      { find: "#platform", replacement: `${packages}/search/src/threads/node.ts` },
      { find: /^@seqsim\/([^/]+)(\/.+)?$/, replacement: `${packages}/$1/src$2/index.ts` },
    ],
  },
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "docs/test/**/*.test.ts"],
    setupFiles: ["packages/core/test/support/seed.ts"],
    testTimeout: 120_000,
  },
});
