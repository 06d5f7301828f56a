import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { pod } from '../../src/rule-api/examples.ts';
import { defineRule, exactlyOne, on, pick } from '../../src/rule-api/index.ts';
import { contrast } from './support/examples.ts';

export const handlerCount = defineRule(API_SERVER, {
  id: 'api/handler-count',
  summary: 'A probe or lifecycle hook has no action, or more than one.',
  why: 'Each does exactly one thing: run a command, make a request, open a connection or, for a hook, sleep.',
  source: validationOf('core'),
  help: 'Keep exactly one action.',
  examples: () => contrast((more) => pod(`livenessProbe: {tcpSocket: {port: 80}${more}}`), ', httpGet: {port: 80}', ''),
  check: [
    on('core.Probe', (probe) => exactlyOne(probe, pick(probe, 'exec', 'httpGet', 'tcpSocket', 'grpc'))),
    on('core.LifecycleHandler', (hook) => {
      const actions = pick(hook, 'exec', 'httpGet', 'tcpSocket', 'sleep');
      if (hook.written('sleep') && !actions.some(({ isSet }) => isSet))
        hook.get('sleep').refuse('is dropped before Kubernetes 1.30, which leaves the hook without an action');
      else exactlyOne(hook, actions);
    }),
  ],
});
