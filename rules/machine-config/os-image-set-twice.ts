import { defineRule, type Example, onCluster, quote, relatedTo } from '../../src/rule-api/index.ts';
import { MACHINE_CONFIG } from './support/checks.ts';
import { cannotRender } from './support/effects.ts';
import { machineConfig, pool } from './support/examples.ts';
import { mergedPools } from './support/merged-pools.ts';

const withStream = (spec: string): Example => ({
  files: {
    'pool.yaml': `${pool('worker, infra')}  osImageStream: {name: rhel-10}\n`,
    'config.yaml': machineConfig(spec),
  },
  options: { release: '5.0' },
});

export const osImageSetTwice = defineRule({
  id: 'machine-config/os-image-set-twice',
  severity: 'error',
  summary: 'A pool names an OS image stream, and one of its MachineConfigs an image.',
  why: 'The operator takes only one of the two. In 4.22 only a preview has streams, and this is not checked.',
  source: 'openshift/machine-config-operator pkg/controller/render/render_controller.go',
  releases: { from: '4.23' },
  effect: cannotRender('cannot override MachineConfig osImageURL'),
  help: 'Remove osImageStream from the pool, or osImageURL from the MachineConfig.',
  examples: () => ({
    failing: withStream('osImageURL: registry.example.com/os:1'),
    passing: withStream('fips: false'),
  }),
  check: onCluster(MACHINE_CONFIG, (cluster) => {
    for (const { name, object, configs } of mergedPools(cluster)) {
      const stream = object?.get('spec.osImageStream.name');
      // The operator writes the stream's own image into the configs that it generates.
      const image = configs
        .filter(
          (config) =>
            !config
              .get('metadata.annotations')
              .entry('machineconfiguration.openshift.io/generated-by-controller-version').isSet,
        )
        .map((config) => config.get('spec.osImageURL'))
        .findLast(({ isSet }) => isSet);
      if (image && stream?.isSet)
        stream.report(
          `The pool ${quote(name)} names a stream, but one of its configs sets osImageURL.`,
          relatedTo(image, 'The image.'),
        );
    }
  }),
});
