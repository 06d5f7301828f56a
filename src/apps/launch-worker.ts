// A worker thread starts as the command does, from the code cache.
import { requireBundle, useCodeCaches } from './code-cache.ts';

useCodeCaches();
requireBundle('./cli/worker.cjs');
