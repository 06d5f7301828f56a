import type { Rule } from '../../src/rule-api/index.ts';
import { hostIsTheNode } from './host-is-the-node.ts';
import { killsSlowStart } from './kills-slow-start.ts';
import { servicePort } from './service-port.ts';
import { unknownPortName } from './unknown-port-name.ts';

export const rules: readonly Rule[] = [hostIsTheNode, killsSlowStart, servicePort, unknownPortName];
