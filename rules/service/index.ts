import type { Rule } from '../../src/rule-api/index.ts';
import { nodePortClash } from './node-port-clash.ts';
import { nodePortInDynamicBand } from './node-port-in-dynamic-band.ts';
import { nodePortSelfClash } from './node-port-self-clash.ts';
import { unknownTargetPort } from './unknown-target-port.ts';

export const rules: readonly Rule[] = [nodePortClash, nodePortSelfClash, nodePortInDynamicBand, unknownTargetPort];
