import { API_SERVER } from '../../src/rule-api/effects.ts';
import { LABEL_VALUE, matching, oneOf } from '../../src/rule-api/formats.ts';
import { defineRule, on } from '../../src/rule-api/index.ts';
import { contrast } from './support/examples.ts';

const LEVEL = oneOf('privileged', 'baseline', 'restricted');
const VERSION = matching(/^(?:latest|v1\.(?:0|[1-9]\d*))$/, 'be "latest" or a version such as "v1.33"');
const MODE = /^pod-security\.kubernetes\.io\/(?:enforce|audit|warn)(-version)?$/;

export const podSecurityLabel = defineRule(API_SERVER, {
  id: 'api/pod-security-label',
  summary: 'A Namespace has a Pod Security label that admission cannot read.',
  why: 'Under pod-security.kubernetes.io there are only three modes, each with a level and a version. The PodSecurity admission plugin refuses any other, unless the cluster has turned it off.',
  source: 'kubernetes/pod-security-admission api/helpers.go',
  help: 'Use enforce, audit or warn, with the level privileged, baseline or restricted.',
  examples: () =>
    contrast(
      (level) =>
        `apiVersion: v1\nkind: Namespace\nmetadata: {name: demo, labels: {pod-security.kubernetes.io/enforce: ${level}}}\n`,
      'strict',
      'restricted',
    ),
  severity: 'warning',
  check: on('core.Namespace', (namespace) => {
    for (const label of namespace.get('metadata.labels').entries) {
      const [mode, version] = MODE.exec(label.name) ?? [];
      if (mode && !LABEL_VALUE(label.value ?? '')) label.must(version ? VERSION : LEVEL);
    }
  }),
});
