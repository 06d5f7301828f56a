import { atTopLevel } from '../../src/rule-api/examples.ts';
import { defineRule, type Field, quote } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig } from '../../src/rule-api/install-config.ts';

/** Whatever is not exactly `on` counts as None. */
function checkSwitch(field: Field<string>, on: string): void {
  if (field.isSet && field.text !== on && field.text.toLowerCase() !== 'none')
    field.refuseValue(`the installer takes anything but ${quote(on)} for None`, {
      help: `Write ${on}, or remove the field.`,
    });
}

export const settingIsReset = defineRule(INSTALLER, {
  id: 'install-config/setting-is-reset',
  summary: 'The installer replaces a value that it does not know with None.',
  why: 'Nothing validates cpuPartitioningMode or cloudControllerManager, and neither can be changed after the install.',
  source: 'openshift/installer pkg/asset/manifests/topologies.go, pkg/asset/manifests/external/infrastructure.go',
  severity: 'warning',
  effect: { outcome: 'silent', consequence: 'the cluster is installed with the feature off.' },
  help: 'Write the value in its exact letter case.',
  examples: () => atTopLevel('cpuPartitioningMode: allnodes', 'cpuPartitioningMode: AllNodes'),
  check: [
    onInstallConfig(({ cpuPartitioningMode }) => checkSwitch(cpuPartitioningMode, 'AllNodes')),
    onInstallConfig(({ platform }) => checkSwitch(platform.get('external.cloudControllerManager'), 'External')),
  ],
});
