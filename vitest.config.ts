import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/setup.ts"],
    // This only ends a hang. Speed is measured by the benchmark.
    testTimeout: 120_000,
  },
});
