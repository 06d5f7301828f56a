export { catalogOverwritten } from './catalog-overwritten.ts';
export { catalogUnavailable } from './catalog-unavailable.ts';
export { installMode } from './install-mode.ts';
export { manualApproval } from './manual-approval.ts';
export { noOperatorGroup } from './no-operator-group.ts';
export { packageInstallMode } from './package-install-mode.ts';
export { secondOperatorGroup } from './second-operator-group.ts';
