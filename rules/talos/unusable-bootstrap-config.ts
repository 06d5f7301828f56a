import { defineRule, quote } from '../../src/rule-api/index.ts';
import { bootstrapSpecsOf, GENERATED_TYPES, knownText, onTalos } from '../../src/rule-api/talos.ts';
import { sideroCluster } from './support/examples.ts';

export const unusableBootstrapConfig = defineRule({
  id: 'talos/unusable-bootstrap-config',
  severity: 'error',
  summary: 'The bootstrap provider cannot make a config from a TalosConfig, or makes one that starts no cluster.',
  why: 'generateType and talosVersion are free text to the API server. A deprecated init block makes the control-plane provider skip its bootstrap call, and leave that to a node of type init.',
  source: 'siderolabs/cluster-api-bootstrap-provider-talos controllers/talosconfig_controller.go',
  effect: { outcome: 'stall', consequence: 'the machines get no config that brings the cluster up.' },
  help: 'Set generateType to controlplane or worker, or to none with data.',
  examples: () => ({ failing: sideroCluster({ config: 'generateType: master' }), passing: sideroCluster() }),
  check: onTalos((_, { resources }) => {
    for (const spec of bootstrapSpecsOf(resources)) {
      const [field, named] = [spec.get('generateType'), spec.get('talosVersion')];
      const [type, version] = [knownText(field), knownText(named)];
      const block = spec.kind === 'TalosControlPlane' ? spec.name : undefined;
      if (type === 'none' && !spec.get('data').value) field.report('generateType is none, but there is no data.');
      if (type === undefined || type === 'none') continue;
      if (!GENERATED_TYPES.includes(type)) field.report(`${quote(type)} is not a generateType.`);
      else if (block === 'init' && type !== 'init')
        field.report(`The init block generates a ${type} config, so nothing bootstraps etcd.`, {
          help: 'Remove the init block.',
        });
      else if (block && (type === 'worker' || type === 'join'))
        field.report('The control plane is given the config of a worker.', { help: 'Set it to controlplane.' });
      if (version !== undefined && !/^v?\d+\.\d+(?:$|\.|-)/.test(version))
        named.report(`${quote(version)} is not a Talos version.`, { help: 'Write it as in v1.12.' });
    }
  }),
});
