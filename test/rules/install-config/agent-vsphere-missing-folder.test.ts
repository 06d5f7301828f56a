import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/agent-vsphere-missing-folder', {
  example: [
    'error install-config/agent-vsphere-missing-folder install-config.yaml:4:228 platform.vsphere.failureDomains[0].topology.folder is missing or empty, but the agent-based installer needs it beside vCenter credentials.',
  ],
});
