export { nodePortClash } from './node-port-clash.ts';
export { nodePortInDynamicBand } from './node-port-in-dynamic-band.ts';
export { nodePortSelfClash } from './node-port-self-clash.ts';
export { unknownTargetPort } from './unknown-target-port.ts';
