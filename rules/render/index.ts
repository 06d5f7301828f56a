import type { Rule } from '../../src/rule-api/index.ts';
import { buildFails } from './build-fails.ts';
import { missingFile } from './missing-file.ts';
import { notRendered } from './not-rendered.ts';
import { outsideRoot } from './outside-root.ts';

export const rules: readonly Rule[] = [missingFile, outsideRoot, buildFails, notRendered];
