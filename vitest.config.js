import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    setupFiles: ["test/support/seed-properties.ts"],
    // These only catch hangs. Speed is measured by `npm run bench`.
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
});
