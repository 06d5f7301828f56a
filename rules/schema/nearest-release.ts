import { manifest } from '../../src/rule-api/examples.ts';
import { defineRule, type Example, onCluster } from '../../src/rule-api/index.ts';
import { firstLineOf, PRODUCTS, versionOf } from '../../src/rule-api/values.ts';

const checkedAgainst = (release: string): Example => ({
  files: { 'config.yaml': manifest('v1', 'ConfigMap', 'data: {}') },
  options: { release },
});

export const nearestRelease = defineRule({
  id: 'schema/nearest-release',
  severity: 'note',
  summary: 'The target release has no schemas of its own, so the nearest ones were used.',
  why: 'A field that came or went between the two versions may be misjudged.',
  source: 'preflint',
  help: 'Read findings about unknown fields with that in mind.',
  examples: () => ({ failing: checkedAgainst('4.9'), passing: checkedAgainst('4.20') }),
  check: onCluster(
    'anything',
    ({ target: { evidence }, release, schemas, resources: [first], installConfig, files: [file] }, report) => {
      const { standsInFor, distribution, kubernetes } = release;
      const used = `those of Kubernetes ${schemas.kubernetes.version.id}`;
      const wanted = `${PRODUCTS[distribution]} ${standsInFor?.id ?? versionOf(release)}`;
      if (standsInFor?.isNewer) {
        const at = first ?? installConfig ?? (file && firstLineOf(file.source));
        const message = `${wanted} is newer than this preflint, so it was checked as ${versionOf(release)}. The built-in schemas are ${used}.`;
        if (at) report({ at, path: at.value ? ['apiVersion'] : [], ...evidence, message, oncePerRun: true });
      } else if (first && kubernetes !== schemas.kubernetes.version) {
        const message = `${wanted} was checked against the nearest schemas, ${used}.`;
        report({ at: first, path: ['apiVersion'], ...evidence, message, oncePerRun: true });
      }
    },
  ),
});
