import type { Rule } from '../../src/core/rule.ts';
import { pod } from '../../src/rule-api/examples.ts';
import { contrast } from './support/examples.ts';
import { ABSOLUTE_PATH, allOf, DESCENDING_PATH, NO_BACKSTEPS, notMatching } from './support/formats.ts';
import { pluck, unique } from './support/lists.ts';
import { formats, on, refusal, validationOf } from './support/refusal.ts';

const FILE_PATH = allOf(DESCENDING_PATH, notMatching(/^\.\./, 'not start with ".."'));

export const volumePath: Rule = refusal({
  id: 'api/volume-path',
  summary: 'A path in a volume or mount leads out of it.',
  why: 'Paths within a volume are relative and cannot go up, and names that start with ".." are the kubelet\'s own. Two projected files cannot share a path.',
  source: validationOf('core'),
  help: 'Write a path without "..", and without a leading "/" where it lies inside a volume.',
  examples: contrast(
    (path) =>
      pod(`volumeMounts: [{name: data, mountPath: /data, subPath: ${path}}]`, 'volumes: [{name: data, emptyDir: {}}]'),
    '/logs',
    'logs',
  ),
  checks: [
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
          .each('sources')
          .flatMap((source) => [
            ...pluck(source.get('secret').each('items'), 'path'),
            ...pluck(source.get('configMap').each('items'), 'path'),
            ...pluck(source.get('downwardAPI').each('items'), 'path'),
          ]),
      ),
    ),
  ],
});
