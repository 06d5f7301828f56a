export { hostPortClash } from './host-port-clash.ts';
export { hostPortTaken } from './host-port-taken.ts';
export { masterTaintNotTolerated } from './master-taint-not-tolerated.ts';
export { noNodeFits } from './no-node-fits.ts';
export { noWorkers } from './no-workers.ts';
export { tooFewNodes } from './too-few-nodes.ts';
