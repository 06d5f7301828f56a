import type { Rule } from '../../src/rule-api/index.ts';
import { catalogOverwritten } from './catalog-overwritten.ts';
import { catalogUnavailable } from './catalog-unavailable.ts';
import { installMode } from './install-mode.ts';
import { manualApproval } from './manual-approval.ts';
import { noOperatorGroup } from './no-operator-group.ts';
import { packageInstallMode } from './package-install-mode.ts';
import { secondOperatorGroup } from './second-operator-group.ts';

export const rules: readonly Rule[] = [
  catalogOverwritten,
  catalogUnavailable,
  installMode,
  manualApproval,
  noOperatorGroup,
  packageInstallMode,
  secondOperatorGroup,
];
