import { isIn } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import { document, patchedWith } from './examples.ts';
import { TALOS_REFUSES, validating } from './verdicts.ts';

export const invalidHostname: Rule = {
  id: 'talos-config/invalid-hostname',
  severity: 'error',
  summary: 'A HostnameConfig has both a hostname and an automatic one, or neither.',
  why: 'A generated config has auto: stable, which stays when a patch only adds a hostname.',
  source: 'siderolabs/talos pkg/machinery/config/types/network/hostname.go',
  effect: TALOS_REFUSES,
  help: 'For a fixed hostname, also set auto: off.',
  examples: patchedWith((value) => document('HostnameConfig', `hostname: cp-1\nauto: ${value}`), 'stable', 'off'),
  check: validating((config, { refuse, allow, allowOneOf }) => {
    for (const one of config.documents('HostnameConfig')) {
      const [given, hostname] = [one.at('auto'), one.at('hostname')];
      allow(
        hostname,
        (text) => Buffer.byteLength(text) <= 253 && /^[^.]{1,63}(?:\.|$)/.test(text),
        'at most 253 characters, with 1 to 63 before the first dot',
      );
      allowOneOf(given, ['stable', 'off']);
      if (given.text === 'stable' && hostname.isSet) refuse(hostname, 'cannot be set while auto is stable', { given });
      if (['', 'off'].includes(given.text) && !hostname.isSet && isIn(config.version, { to: '1.12' }))
        refuse(hostname, 'is missing, and auto is off', { given, help: 'Set a hostname, or auto: stable.' });
    }
  }),
};
