import { atTopLevel } from '../../src/rule-api/examples.ts';
import { defineRule, listed, quote } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig, type Platform } from '../../src/rule-api/install-config.ts';
import { own } from '../../src/rule-api/values.ts';

const PLATFORMS_OF: Readonly<Record<string, readonly Platform[]>> = {
  Internal: ['aws', 'azure', 'gcp', 'ibmcloud', 'powervs'],
  Mixed: ['azure'],
};

export const publishNotSupported = defineRule(INSTALLER, {
  id: 'install-config/publish-not-supported',
  summary: "The publishing strategy does not fit the platform, or the operators' strategy.",
  why: 'Only clouds have internal load balancers, and only Azure can publish the API and the ingress differently.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Remove publish, or use Mixed on Azure with one of apiserver and ingress set to Internal.',
  examples: () => atTopLevel('publish: Internal', 'publish: External', 'none'),
  check: onInstallConfig(({ publish, operatorPublishingStrategy: operators }, { installConfig }) => {
    const [platform, supported] = [installConfig?.platform, own(PLATFORMS_OF, publish.text)];
    if (platform && supported && !supported.includes(platform))
      publish.refuse(`is ${quote(publish.text)}, which exists only on ${listed(supported)}`);
    else if (publish.text !== 'Mixed') operators.forbid('it needs publish: Mixed');
    else if (operators.get('apiserver').text === 'Internal' && operators.get('ingress').text === 'Internal')
      operators.refuse('makes both parts internal', { help: 'Remove it, and write publish: Internal.' });
    else operators.need('publish: Mixed needs it');
  }),
});
