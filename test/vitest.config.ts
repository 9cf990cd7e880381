import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const root = fileURLToPath(new URL("..", import.meta.url));
const shared = { root, testTimeout: 180_000, hookTimeout: 300_000 };

export default defineConfig({
  test: {
    root,
    projects: [
      { test: { ...shared, name: "unit", include: ["test/**/*.test.ts"], exclude: ["test/{e2e,install}/**"] } },
      { test: { ...shared, name: "e2e", include: ["test/e2e/**/*.test.ts"], globalSetup: "test/support/build.ts" } },
      { test: { ...shared, name: "install", include: ["test/install/**/*.test.ts"], testTimeout: 900_000 } },
    ],
  },
});
