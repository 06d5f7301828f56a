import { own } from '../../src/core/json.ts';
import type { Rule } from '../../src/core/rule.ts';
import { listed, quote } from '../../src/core/wording.ts';
import type { Platform } from '../../src/model/install-config/install-config.ts';
import { refusal } from './config-rule.ts';
import { atTopLevel } from './examples.ts';

const PLATFORMS_OF: Readonly<Record<string, readonly Platform[]>> = {
  Internal: ['aws', 'azure', 'gcp', 'ibmcloud', 'powervs'],
  Mixed: ['azure'],
};

export const publishNotSupported: Rule = refusal({
  id: 'install-config/publish-not-supported',
  summary: "The publishing strategy does not fit the platform, or the operators' strategy.",
  why: 'Only clouds have internal load balancers, and only Azure can publish the API and the ingress differently.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Remove publish, or use Mixed on Azure with one of apiserver and ingress set to Internal.',
  examples: atTopLevel('publish: Internal', 'publish: External', 'none'),
  check({ publish, operatorPublishingStrategy: operators }, { fault, needs, forbids }, { installConfig }) {
    const [platform, supported] = [installConfig?.platform, own(PLATFORMS_OF, publish.value)];
    if (platform && supported && !supported.includes(platform))
      fault(publish, `is ${quote(publish.value)}, which exists only on ${listed(supported)}`);
    else if (publish.value !== 'Mixed') forbids([operators], 'it needs publish: Mixed');
    else if (operators.apiserver.value === 'Internal' && operators.ingress.value === 'Internal')
      fault(operators, 'makes both parts internal', { help: 'Remove it, and write publish: Internal.' });
    else needs([operators], 'publish: Mixed needs it');
  },
});
