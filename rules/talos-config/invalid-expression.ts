import { checkEach, defineRule } from '../../src/rule-api/index.ts';
import {
  document,
  flawOfExpression,
  onValidation,
  patchedWith,
  SCOPES,
  type Scope,
  TALOS_REFUSES,
} from '../../src/rule-api/talos.ts';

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

export const invalidExpression = defineRule({
  id: 'talos-config/invalid-expression',
  severity: 'error',
  summary: 'A CEL expression does not compile.',
  why: 'Selectors are type-checked against the fields of a disk, volume or link. Sizes are unsigned, so a number beside them needs a u.',
  source: 'siderolabs/talos pkg/machinery/cel/celenv/celenv.go',
  effect: TALOS_REFUSES,
  help: 'Correct the expression, as in disk.size > 100u * GiB && !system_disk.',
  examples: () =>
    patchedWith(
      (value) =>
        document('VolumeConfig', `name: EPHEMERAL\nprovisioning: {diskSelector: {match: disk.${value} == "nvme"}}`),
      'bus',
      'transport',
    ),
  check: onValidation((config) => {
    checkEach(EXPRESSIONS, ([kinds, keys, scope]) => {
      checkEach(
        config.documents(...kinds).map((one) => one.get(keys)),
        (field) => {
          const flaw = field.isKnown && field.isSet && flawOfExpression(field.text, scope);
          if (flaw) field.refuse(`does not compile: ${flaw}`);
        },
      );
    });
  }),
});
