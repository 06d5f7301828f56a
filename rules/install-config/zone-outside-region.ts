import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { poolBlocks } from '../../src/model/install-config/pools.ts';
import { refusal } from './config-rule.ts';
import { inPool } from './examples.ts';
import { relatedTo } from './judge.ts';

export const zoneOutsideRegion: Rule = refusal({
  id: 'install-config/zone-outside-region',
  summary: "A pool's zone is not in the cluster's region.",
  why: "On AWS, GCP and IBM Cloud a zone's name starts with that of its region.",
  source: 'openshift/installer pkg/types/aws/validation/machinepool.go, and the same for gcp and ibmcloud',
  help: "Choose zones of the cluster's region.",
  examples: inPool('aws', 'zones: [us-east-1a]', 'zones: [eu-west-1a]'),
  check(config, { expects }, { installConfig }) {
    const platform = installConfig?.platform;
    if (platform !== 'aws' && platform !== 'gcp' && platform !== 'ibmcloud') return;
    const region = config.platform[platform].region;
    for (const { block } of poolBlocks(config, platform))
      for (const zone of block.zones.items)
        expects(
          zone,
          zone.value.startsWith(region.value),
          `be in the region ${quote(region.value)}`,
          relatedTo(region, 'The region is set here.'),
        );
  },
});
