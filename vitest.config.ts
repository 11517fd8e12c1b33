import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // The default on two cores is one worker, but tests mostly wait for the command.
    maxWorkers: 3,
    setupFiles: ["test/support/setup.ts"],
    // This only ends a hang. Speed is measured by the benchmark.
    testTimeout: 120_000,
  },
});
