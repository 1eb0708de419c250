import { defineConfig } from "vitest/config";

// These tests use the packages as a stranger would: packed, and installed outside the checkout.
export default defineConfig({
  test: {
    include: [".ci/release/*.test.ts"],
    fileParallelism: false,
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
