import type { Rule } from '../rule.ts';
import { hostPortClash } from './host-port-clash.ts';
import { noNodeFits } from './no-node-fits.ts';
import { noWorkers } from './no-workers.ts';
import { tooFewNodes } from './too-few-nodes.ts';

export const rules: readonly Rule[] = [hostPortClash, noNodeFits, noWorkers, tooFewNodes];
