import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { pod } from '../../src/rule-api/examples.ts';
import { ABSOLUTE_PATH, allOf, DESCENDING_PATH, NO_BACKSTEPS, notMatching } from '../../src/rule-api/formats.ts';
import { defineRule, formats, on, pluck, unique } from '../../src/rule-api/index.ts';
import { contrast } from './support/examples.ts';

const FILE_PATH = allOf(DESCENDING_PATH, notMatching(/^\.\./, 'not start with ".."'));

export const volumePath = defineRule(API_SERVER, {
  id: 'api/volume-path',
  summary: 'A path in a volume or mount leads out of it.',
  why: 'Paths within a volume are relative and cannot go up, and names that start with ".." are the kubelet\'s own. Two projected files cannot share a path.',
  source: validationOf('core'),
  help: 'Write a path without "..", and without a leading "/" where it lies inside a volume.',
  examples: () =>
    contrast(
      (path) =>
        pod(
          `volumeMounts: [{name: data, mountPath: /data, subPath: ${path}}]`,
          'volumes: [{name: data, emptyDir: {}}]',
        ),
      '/logs',
      'logs',
    ),
  check: [
    formats('core.VolumeMount', { subPath: DESCENDING_PATH, subPathExpr: DESCENDING_PATH }),
    formats('core.VolumeDevice', { devicePath: NO_BACKSTEPS }),
    formats(['core.HostPathVolumeSource', 'core.LocalVolumeSource'], { path: NO_BACKSTEPS }),
    formats('core.NFSVolumeSource', { path: ABSOLUTE_PATH }),
    formats('core.GitRepoVolumeSource', { directory: DESCENDING_PATH }),
    formats(['core.KeyToPath', 'core.DownwardAPIVolumeFile'], { path: FILE_PATH }),
    on('core.ServiceAccountTokenProjection', (token) => {
      if (token.serverHas('TokenPathChecked')) token.get('path').must(FILE_PATH);
    }),
    on('core.ProjectedVolumeSource', (volume) =>
      unique(
        volume
          .get('sources')
          .items.flatMap((source) => [
            ...pluck(source.get('secret.items').items, 'path'),
            ...pluck(source.get('configMap.items').items, 'path'),
            ...pluck(source.get('downwardAPI.items').items, 'path'),
          ]),
      ),
    ),
  ],
});
