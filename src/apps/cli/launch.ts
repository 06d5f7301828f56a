#!/usr/bin/env node
// The installed command. Most of a short run would go into compiling JavaScript, so this loads it ready compiled.
import { requireBundle, useCodeCaches } from '../code-cache.ts';

useCodeCaches();
requireBundle('./cli/main.cjs');
