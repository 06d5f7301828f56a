import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Tests share their modules, which saves loading every rule again for each file. The limit only catches hangs.
  test: { include: ['test/**/*.test.ts'], isolate: false, testTimeout: 120_000, hookTimeout: 120_000 },
});
