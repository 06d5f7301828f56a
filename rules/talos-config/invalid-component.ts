import type { Rule } from '../../src/core/rule.ts';
import { listed } from '../../src/core/wording.ts';
import { patchedWith } from './examples.ts';
import { TALOS_REFUSES, validatingMain } from './verdicts.ts';

const PROTECTED = [
  'apiVersion',
  'authentication',
  'authorization',
  'cgroupRoot',
  'kind',
  'kubeletCgroups',
  'port',
  'protectKernelDefaults',
  'resolvConf',
  'rotateCertificates',
  'seccompDefault',
  'staticPodPath',
  'systemCgroups',
];

const AUTHORIZERS = ['Node', 'RBAC', 'Webhook'];

export const invalidComponent: Rule = {
  id: 'talos-config/invalid-component',
  severity: 'error',
  summary: 'The kubelet or a control-plane component has a setting that Talos keeps for itself or does not know.',
  why: 'Talos writes part of their configuration itself, and takes only cpu and memory as resources.',
  source: 'siderolabs/talos pkg/machinery/config/types/v1alpha1/',
  effect: TALOS_REFUSES,
  help: 'Remove or correct the setting.',
  examples: patchedWith((value) => `machine: {kubelet: {extraConfig: {${value}: 250}}}`, 'port', 'maxPods'),
  check: validatingMain(({ machine, cluster }, { refuse, demand }) => {
    for (const field of machine.at('kubelet.extraConfig').entries)
      if (PROTECTED.includes(field.key)) refuse(field, 'is set by Talos, and cannot be overridden', { part: 'key' });
    for (const component of ['apiServer', 'controllerManager', 'scheduler']) {
      const resources = ['requests', 'limits'].flatMap((key) => cluster.at(`${component}.resources.${key}`).entries);
      for (const resource of resources)
        if (resource.key !== 'cpu' && resource.key !== 'memory')
          refuse(resource, 'is neither cpu nor memory', { part: 'key' });
    }
    const given = cluster.at('apiServer.authorizationConfig');
    for (const authorizer of given.items) {
      demand(authorizer.at('name'));
      demand(authorizer.at('type'), (type) => AUTHORIZERS.includes(type), listed(AUTHORIZERS, 'or'));
    }
    for (const flag of given.exists ? cluster.at('apiServer.extraArgs').entries : [])
      if (/^authorization-(?:mode$|webhook-)/.test(flag.key))
        refuse(flag, 'cannot be used together with authorizationConfig', { given });
  }),
};
