import { defineRule, type Example, quote } from '../../src/rule-api/index.ts';
import { onTerraform } from '../../src/rule-api/terraform.ts';
import { RACES_THE_MASTER } from './support/effects.ts';
import { publishedModule, terraform } from './support/examples.ts';
import { gapOf, setsUnknownArgument } from './support/kms-support.ts';

const landingZone = (version: string): Example =>
  terraform(publishedModule('landing-zone/ibm//patterns/roks/module', version, 'kms_wait_for_apply = true'));

export const moduleSkipsKmsWait = defineRule({
  id: 'ibm/module-skips-kms-wait',
  severity: 'warning',
  summary: 'This version of a module never waits for KMS encryption.',
  why: 'landing-zone before 5.25.0 and base-ocp-vpc before 3.24.0 have no input for it. base-ocp-vpc 3.24.0 to 3.35.7 takes the input and never passes it on, and landing-zone 6.0.0 to 6.7.0 makes its OpenShift clusters with those versions.',
  source: 'terraform-ibm-modules/terraform-ibm-landing-zone cluster.tf, terraform-ibm-base-ocp-vpc main.tf',
  effect: RACES_THE_MASTER,
  help: 'Move to landing-zone 6.8.0 or base-ocp-vpc 3.35.8, or later.',
  examples: () => ({ failing: landingZone('6.2.0'), passing: landingZone('6.8.0') }),
  check: onTerraform((model, report) => {
    for (const cluster of model.clusters) {
      const { module, encryption } = cluster;
      const gap = gapOf(cluster);
      if (!gap || !module || !encryption || setsUnknownArgument(cluster)) continue;
      const fault = gap.hasInput
        ? `takes ${encryption.waitName} but never passes it on${gap.openShiftOnly ? ' for OpenShift' : ''}`
        : 'turns on KMS encryption and has no input to wait for it';
      report({
        ...module.site,
        message: `At version ${quote(module.written)}, ${gap.module} ${fault}.`,
        help: `Move to ${gap.mendedIn} or later${encryption.wait?.value === false ? `, and set ${encryption.waitName} to true` : ''}.`,
      });
    }
  }),
});
