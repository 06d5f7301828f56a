import { titleOf } from '../../src/cluster/release.ts';
import { manifest } from '../examples.ts';
import type { Example, Rule } from '../rule.ts';

const checkedAgainst = (release: string): Example => ({
  files: { 'config.yaml': manifest('v1', 'ConfigMap', 'data: {}') },
  options: { release },
});

export const nearestRelease: Rule = {
  id: 'schema/nearest-release',
  severity: 'note',
  summary: 'The target release has no schemas of its own, so the nearest ones were used.',
  why: 'A field that came or went between the two versions may be misjudged.',
  source: 'preflint',
  help: 'Read findings about unknown fields with that in mind.',
  examples: { failing: checkedAgainst('4.9'), passing: checkedAgainst('4.20') },
  check({ target: { evidence }, release, schemas, resources: [first] }, report) {
    const wanted = evidence?.release ?? release;
    const place = evidence ?? (first && { at: first, path: ['apiVersion'] });
    if (!place || wanted.kubernetes === schemas.kubernetes.minor) return;
    report({
      at: place.at,
      path: place.path,
      message: `${titleOf(wanted)} was checked against the nearest schemas, those of Kubernetes 1.${schemas.kubernetes.minor}.`,
    });
  },
};
