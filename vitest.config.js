import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    setupFiles: ["test/support/seed-properties.ts"],
    // Each core runs many files in one process, so that they share compiled code and a browser.
    maxWorkers: "100%",
    isolate: false,
    // These only catch hangs. Speed is measured by `npm run bench`.
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
});
