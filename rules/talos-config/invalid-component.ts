import { checkEach, defineRule, listed } from '../../src/rule-api/index.ts';
import { onMainValidation, patchedWith, TALOS_REFUSES } from '../../src/rule-api/talos.ts';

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

export const invalidComponent = defineRule({
  id: 'talos-config/invalid-component',
  severity: 'error',
  summary: 'The kubelet or a control-plane component has a setting that Talos keeps for itself or does not know.',
  why: 'Talos writes part of their configuration itself, and takes only cpu and memory as resources.',
  source: 'siderolabs/talos pkg/machinery/config/types/v1alpha1/',
  effect: TALOS_REFUSES,
  help: 'Remove or correct the setting.',
  examples: () => patchedWith((value) => `machine: {kubelet: {extraConfig: {${value}: 250}}}`, 'port', 'maxPods'),
  check: onMainValidation(({ machine, cluster }) => {
    checkEach(machine.get('kubelet.extraConfig').entries, (field) => {
      if (PROTECTED.includes(field.name)) field.refuse('is set by Talos, and cannot be overridden', { part: 'key' });
    });
    checkEach(['apiServer', 'controllerManager', 'scheduler'], (component) => {
      const resources = ['requests', 'limits'].flatMap((key) => cluster.get(`${component}.resources.${key}`).entries);
      checkEach(resources, (resource) => {
        if (resource.name !== 'cpu' && resource.name !== 'memory')
          resource.refuse('is neither cpu nor memory', { part: 'key' });
      });
    });
    const given = cluster.get('apiServer.authorizationConfig');
    for (const authorizer of given.knownItems) {
      authorizer.get('name').need();
      authorizer.get('type').expect((type) => AUTHORIZERS.includes(type), `be ${listed(AUTHORIZERS, 'or')}`);
    }
    checkEach(given.exists ? cluster.get('apiServer.extraArgs').entries : [], (flag) => {
      if (/^authorization-(?:mode$|webhook-)/.test(flag.name))
        flag.refuse('cannot be used together with authorizationConfig', { given });
    });
  }),
});
