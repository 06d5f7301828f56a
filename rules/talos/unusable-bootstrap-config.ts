import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { GENERATED_TYPES } from '../../src/sources/talos/cluster-api/configs.ts';
import { inside, knownText, valueIn } from '../../src/sources/talos/cluster-api/objects.ts';
import { bootstrapSpecsOf } from '../../src/sources/talos/cluster-api/pools.ts';
import { sideroCluster } from './examples.ts';

export const unusableBootstrapConfig: Rule = {
  id: 'talos/unusable-bootstrap-config',
  severity: 'error',
  summary: 'The bootstrap provider cannot make a config from a TalosConfig, or makes one that starts no cluster.',
  why: 'generateType and talosVersion are free text to the API server. A deprecated init block makes the control-plane provider skip its bootstrap call, and leave that to a node of type init.',
  source: 'siderolabs/cluster-api-bootstrap-provider-talos controllers/talosconfig_controller.go',
  effect: { outcome: 'stall', consequence: 'the machines get no config that brings the cluster up.' },
  help: 'Set generateType to controlplane or worker, or to none with data.',
  examples: { failing: sideroCluster({ config: 'generateType: master' }), passing: sideroCluster() },
  check({ resources }, report) {
    for (const spec of bootstrapSpecsOf(resources)) {
      const refuse = (key: string, message: string, help?: string): void =>
        report({ ...inside(spec, key), message, help });
      const [type, version] = [knownText(spec, 'generateType'), knownText(spec, 'talosVersion')];
      const block = spec.at.kind === 'TalosControlPlane' ? spec.path.at(-1) : undefined;
      if (type === undefined) continue;
      if (type === 'none') {
        if (!valueIn(spec, 'data')) refuse('generateType', 'generateType is none, but there is no data.');
        continue;
      }
      if (!GENERATED_TYPES.includes(type)) refuse('generateType', `${quote(type)} is not a generateType.`);
      else if (block === 'init' && type !== 'init')
        refuse(
          'generateType',
          `The init block generates a ${type} config, so nothing bootstraps etcd.`,
          'Remove the init block.',
        );
      else if (block && (type === 'worker' || type === 'join'))
        refuse('generateType', 'The control plane is given the config of a worker.', 'Set it to controlplane.');
      if (version !== undefined && !/^v?\d+\.\d+(?:$|\.|-)/.test(version))
        refuse('talosVersion', `${quote(version)} is not a Talos version.`, 'Write it as in v1.12.');
    }
  },
};
