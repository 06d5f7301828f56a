import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { DNS_SUBDOMAIN, withoutFinalDot } from '../../src/rule-api/formats.ts';
import { defineRule, type Format, on } from '../../src/rule-api/index.ts';
import { contrast, podWith } from './support/examples.ts';

const STRICT = withoutFinalDot(DNS_SUBDOMAIN);
const RELAXED: Format<string> = (domain) =>
  domain === '.' ? undefined : STRICT(domain.replace(/(?<=^|\.)_(?=[a-z0-9])/g, 'a').replaceAll('_', '-'));
const LONGEST_SEARCH_LIST = 2048;

export const podDns = defineRule(API_SERVER, {
  id: 'api/pod-dns',
  summary: 'The DNS settings of a pod are incomplete or malformed.',
  why: 'With dnsPolicy None the pod has to bring a name server. Search domains are DNS names, which from Kubernetes 1.33 may have underscores.',
  source: validationOf('core'),
  help: 'Add a name server under dnsConfig, or correct the domain.',
  examples: () =>
    contrast((more) => podWith(`dnsPolicy: None${more}`), '', '\n  dnsConfig: {nameservers: [10.0.0.10]}'),
  check: [
    on('core.PodSpec', (spec) => {
      if (spec.value?.dnsPolicy === 'None')
        spec.get('dnsConfig.nameservers').need('dnsPolicy None needs a name server');
    }),
    on('core.PodDNSConfig', (config) => {
      for (const domain of config.get('searches').items)
        domain.must(config.serverHas('RelaxedDNSSearchValidation') ? RELAXED : STRICT);
      if ((config.value?.searches?.join(' ').length ?? 0) > LONGEST_SEARCH_LIST)
        config.get('searches').refuse(`is longer than ${LONGEST_SEARCH_LIST} characters in all`);
    }),
  ],
});
