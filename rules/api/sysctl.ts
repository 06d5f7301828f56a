import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { allOf, longest, matching } from '../../src/rule-api/formats.ts';
import { defineRule, on, pluck } from '../../src/rule-api/index.ts';
import { contrast, podWith } from './support/examples.ts';

const SEGMENT = '[a-z0-9](?:[-_a-z0-9]*[a-z0-9])?';
const NAME = allOf(
  longest(253),
  matching(new RegExp(`^(?:${SEGMENT}[./])*${SEGMENT}$`), 'be a name such as net.core.somaxconn'),
);
const OF_NETWORK = /^net[./]/;
const OF_IPC = /^kernel[./](?:sem|shm(?:all|max|mni|_rmid_forced)?|msg(?:max|mnb|mni)?)$|^fs[./]mqueue[./]/;

export const sysctl = defineRule(API_SERVER, {
  id: 'api/sysctl',
  summary: 'A pod sets a sysctl that has a bad name, or that would change the host.',
  why: 'A pod that shares the network or IPC namespace of the host cannot set the sysctls of that namespace.',
  source: validationOf('core'),
  help: 'Correct the name, or set the sysctl on the node.',
  examples: () =>
    contrast(
      (more) => podWith(`securityContext: {sysctls: [{name: net.core.somaxconn, value: "1024"}]}${more}`),
      '\n  hostNetwork: true',
      '',
    ),
  check: on('core.PodSpec', (spec) => {
    for (const name of pluck(spec.get('securityContext.sysctls').items, 'name')) {
      if (!name.value || !name.must(NAME)) continue;
      if (spec.value?.hostNetwork && OF_NETWORK.test(name.value)) name.refuseValue('the pod has hostNetwork');
      if (spec.value?.hostIPC && OF_IPC.test(name.value)) name.refuseValue('the pod has hostIPC');
    }
  }),
});
