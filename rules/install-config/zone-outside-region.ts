import { inPool } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule, quote, relatedTo } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig, poolBlocks } from '../../src/rule-api/install-config.ts';

export const zoneOutsideRegion = defineRule(INSTALLER, {
  id: 'install-config/zone-outside-region',
  summary: "A pool's zone is not in the cluster's region.",
  why: "On AWS, GCP and IBM Cloud a zone's name starts with that of its region.",
  source: 'openshift/installer pkg/types/aws/validation/machinepool.go, and the same for gcp and ibmcloud',
  help: "Choose zones of the cluster's region.",
  examples: () => inPool('aws', 'zones: [us-east-1a]', 'zones: [eu-west-1a]'),
  check: onInstallConfig((config, { installConfig }) => {
    const platform = installConfig?.platform;
    if (platform !== 'aws' && platform !== 'gcp' && platform !== 'ibmcloud') return;
    const region = config.platform.get(platform).get('region');
    for (const { block } of poolBlocks(config, platform))
      checkEach(block.get('zones').knownItems, (zone) =>
        zone.expect(
          (text) => text.startsWith(region.text),
          `be in the region ${quote(region.text)}`,
          relatedTo(region, 'The region is set here.'),
        ),
      );
  }),
});
