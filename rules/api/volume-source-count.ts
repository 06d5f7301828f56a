import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { atMostOne, defineRule, type Field, on } from '../../src/rule-api/index.ts';
import { contrast, podWithVolume } from './support/examples.ts';

/** Every map in a PersistentVolume's spec is a source, but for these. */
const NOT_SOURCES = ['capacity', 'claimRef', 'nodeAffinity'];

const sourcesOf = (holder: Field<unknown>): Field<unknown>[] =>
  holder.entries.filter(
    ({ name, value }) => typeof value === 'object' && !Array.isArray(value) && !NOT_SOURCES.includes(name),
  );

export const volumeSourceCount = defineRule(API_SERVER, {
  id: 'api/volume-source-count',
  summary: 'A volume has more than one source, or a PersistentVolume has none.',
  why: 'A volume is of one type. In a pod, one without a source is an emptyDir.',
  source: validationOf('core'),
  help: 'Keep one source, and give each other one a volume of its own.',
  examples: () => contrast(podWithVolume, 'emptyDir: {}, configMap: {name: demo}', 'configMap: {name: demo}'),
  check: [
    on(['core.Volume', 'core.VolumeProjection'], (volume) => atMostOne(sourcesOf(volume))),
    on('core.PersistentVolumeSpec', (spec) => {
      const sources = sourcesOf(spec);
      if (sources.length === 0) spec.refuse('needs a volume source, such as csi, nfs or local');
      atMostOne(sources);
    }),
  ],
});
