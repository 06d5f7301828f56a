import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { service } from '../../src/rule-api/examples.ts';
import { between, oneOf } from '../../src/rule-api/formats.ts';
import { defineRule, on, quote } from '../../src/rule-api/index.ts';
import { contrast } from './support/examples.ts';

const MODE = 'service.kubernetes.io/topology-mode';
const HINTS = 'service.kubernetes.io/topology-aware-hints';

export const serviceTraffic = defineRule(API_SERVER, {
  id: 'api/service-traffic',
  summary: 'A Service asks for traffic to be routed in a way that does not exist.',
  why: 'Session affinity lasts a day at most, trafficDistribution has a few fixed values, and the two topology annotations have to agree.',
  source: validationOf('core'),
  help: 'Correct the setting.',
  examples: () =>
    contrast(
      (seconds) =>
        service(
          `ports: [{port: 80}]\nsessionAffinity: ClientIP\nsessionAffinityConfig: {clientIP: {timeoutSeconds: ${seconds}}}`,
        ),
      '604800',
      '3600',
    ),
  check: on('core.Service', (object) => {
    const [spec, annotations] = [object.get('spec'), object.get('metadata.annotations')];
    // Without ClientIP the server drops the config.
    if (spec.value?.sessionAffinity === 'ClientIP')
      spec.get('sessionAffinityConfig.clientIP.timeoutSeconds').must(between(1, 86400));
    const newer = spec.serverHas('PreferSameTrafficDistribution') ? ['PreferSameZone', 'PreferSameNode'] : [];
    spec.get('trafficDistribution').must(oneOf('PreferClose', ...newer));
    const [mode, hints] = [annotations.entry(MODE), annotations.entry(HINTS).value];
    if (mode.value !== undefined && hints !== undefined && mode.value !== hints)
      mode.refuseValue(`${HINTS} is ${quote(hints)}`, { given: annotations.entry(HINTS) });
  }),
});
