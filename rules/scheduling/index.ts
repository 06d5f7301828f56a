import type { Rule } from '../../src/rule-api/index.ts';
import { hostPortClash } from './host-port-clash.ts';
import { hostPortTaken } from './host-port-taken.ts';
import { masterTaintNotTolerated } from './master-taint-not-tolerated.ts';
import { noNodeFits } from './no-node-fits.ts';
import { noWorkers } from './no-workers.ts';
import { tooFewNodes } from './too-few-nodes.ts';

export const rules: readonly Rule[] = [
  hostPortClash,
  hostPortTaken,
  masterTaintNotTolerated,
  noNodeFits,
  noWorkers,
  tooFewNodes,
];
