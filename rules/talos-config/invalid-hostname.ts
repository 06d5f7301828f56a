import { checkEach, defineRule } from '../../src/rule-api/index.ts';
import { document, onValidation, patchedWith, TALOS_REFUSES } from '../../src/rule-api/talos.ts';
import { isIn } from '../../src/rule-api/values.ts';

export const invalidHostname = defineRule({
  id: 'talos-config/invalid-hostname',
  severity: 'error',
  summary: 'A HostnameConfig has both a hostname and an automatic one, or neither.',
  why: 'A generated config has auto: stable, which stays when a patch only adds a hostname.',
  source: 'siderolabs/talos pkg/machinery/config/types/network/hostname.go',
  effect: TALOS_REFUSES,
  help: 'For a fixed hostname, also set auto: off.',
  examples: () => patchedWith((value) => document('HostnameConfig', `hostname: cp-1\nauto: ${value}`), 'stable', 'off'),
  check: onValidation((config) => {
    checkEach(config.documents('HostnameConfig'), (one) => {
      const [given, hostname] = [one.get('auto'), one.get('hostname')];
      hostname.ifSet?.expect(
        (text) => Buffer.byteLength(text) <= 253 && /^[^.]{1,63}(?:\.|$)/.test(text),
        'be at most 253 characters, with 1 to 63 before the first dot',
      );
      given.mustBeOneOf(['stable', 'off']);
      if (given.text === 'stable' && hostname.isSet) hostname.refuse('cannot be set while auto is stable', { given });
      if (['', 'off'].includes(given.text) && !hostname.isSet && isIn(config.version, { to: '1.12' }))
        hostname.refuse('is missing, and auto is off', { given, help: 'Set a hostname, or auto: stable.' });
    });
  }),
});
