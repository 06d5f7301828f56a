import type { Rule } from '../../src/core/rule.ts';
import { flawOfExpression, SCOPES, type Scope } from '../../src/sources/talos/config/expressions.ts';
import { document, patchedWith } from './examples.ts';
import { TALOS_REFUSES, validating } from './verdicts.ts';

const EXPRESSIONS: readonly (readonly [kinds: readonly string[], keys: string, scope: Scope])[] = [
  [
    ['VolumeConfig', 'UserVolumeConfig', 'RawVolumeConfig', 'SwapVolumeConfig'],
    'provisioning.diskSelector.match',
    SCOPES.disk,
  ],
  [['ExistingVolumeConfig'], 'discovery.volumeSelector.match', SCOPES.volume],
  [['LinkAliasConfig'], 'selector.match', SCOPES.link],
  [['OOMConfig'], 'triggerExpression', SCOPES.oomTrigger],
  [['OOMConfig'], 'cgroupRankingExpression', SCOPES.oomRanking],
];

export const invalidExpression: Rule = {
  id: 'talos-config/invalid-expression',
  severity: 'error',
  summary: 'A CEL expression does not compile.',
  why: 'Selectors are type-checked against the fields of a disk, volume or link. Sizes are unsigned, so a number beside them needs a u.',
  source: 'siderolabs/talos pkg/machinery/cel/celenv/celenv.go',
  effect: TALOS_REFUSES,
  help: 'Correct the expression, as in disk.size > 100u * GiB && !system_disk.',
  examples: patchedWith(
    (value) =>
      document('VolumeConfig', `name: EPHEMERAL\nprovisioning: {diskSelector: {match: disk.${value} == "nvme"}}`),
    'bus',
    'transport',
  ),
  check: validating((config, { refuse }) => {
    for (const [kinds, keys, scope] of EXPRESSIONS)
      for (const field of config.documents(...kinds).map((one) => one.at(keys))) {
        const flaw = field.isKnown && field.isSet && flawOfExpression(field.text, scope);
        if (flaw) refuse(field, `does not compile: ${flaw}`);
      }
  }),
};
