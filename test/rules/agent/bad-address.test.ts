import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('agent/bad-address', {
  example: [
    'error agent/bad-address agent-config.yaml:3:15 rendezvousIP is "10.0.0.10/16", but it must be an IP address, with no prefix.',
  ],
  invalid: [
    [
      configOn('none', { agent: "additionalNTPSources: ['ntp server']" }),
      'error agent/bad-address agent-config.yaml:4:24 additionalNTPSources[0] is "ntp server", but it must be an IP address or a lower-case domain.',
    ],
    [
      {
        files: {
          'agent-config.yaml': `apiVersion: v1beta1
kind: AgentConfig
bootArtifactsBaseURL: boot.example.com
`,
        },
      },
      'error agent/bad-address agent-config.yaml:3:23 bootArtifactsBaseURL is "boot.example.com", but it must be a URL with a scheme, such as http://boot.example.com.',
    ],
  ],
});
