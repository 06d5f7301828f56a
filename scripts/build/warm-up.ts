// Runs the built command once, and saves what V8 compiled meanwhile. Bundled, so that it runs on a bare Node as users' will.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Script } from 'node:vm';
import { cacheContent, cacheOf, requireBundle, useCodeCaches } from '../../src/apps/code-cache.ts';

const scripts = new Map<string, Script>();
useCodeCaches((bundle, script) => scripts.set(bundle, script));
process.on('exit', () => {
  for (const [bundle, script] of scripts) writeFileSync(cacheOf(bundle), cacheContent(bundle, script));
  // The findings of the broken example are no failure of the build.
  if (process.exitCode === 1) process.exitCode = 0;
});
requireBundle(resolve('dist/cli/main.cjs'));
