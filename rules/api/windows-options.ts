import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { DNS_SUBDOMAIN, NOT_EMPTY } from '../../src/rule-api/formats.ts';
import { defineRule, type Format, formats, on } from '../../src/rule-api/index.ts';
import { contrast, podWith } from './support/examples.ts';
import { containersOf } from './support/pods.ts';

const NET_BIOS_DOMAIN = /^[^\\/:*?"<>|.][^\\/:*?"<>|]{0,14}$/;

const USER_NAME: Format<string> = (value) => {
  const [user = '', domain, ...more] = value.split('\\').reverse();
  const validDomain =
    domain === undefined || NET_BIOS_DOMAIN.test(domain) || /^[a-z0-9][a-z0-9.-]{0,254}$/i.test(domain);
  const validUser = /^[^"/:;|=,+*?<>@[\]]{1,104}$/.test(user) && /[^. ]/.test(user);
  return validDomain && validUser && more.length === 0 && !/\p{Cc}/u.test(value)
    ? undefined
    : 'be USER or DOMAIN\\USER';
};

export const windowsOptions = defineRule(API_SERVER, {
  id: 'api/windows-options',
  summary: 'The Windows options of a pod are malformed or disagree.',
  why: 'A user is written as USER or DOMAIN\\USER. If one container is a host process then all are, and the pod needs hostNetwork.',
  source: validationOf('core'),
  help: 'Correct the options.',
  examples: () =>
    contrast(
      (more) => podWith(`securityContext: {windowsOptions: {hostProcess: true}}${more}`),
      '',
      '\n  hostNetwork: true',
    ),
  check: [
    formats('core.WindowsSecurityContextOptions', {
      gmsaCredentialSpecName: DNS_SUBDOMAIN,
      runAsUserName: USER_NAME,
      gmsaCredentialSpec: NOT_EMPTY,
    }),
    on('core.PodSpec', (spec) => {
      const ofPod = spec.value?.securityContext?.windowsOptions?.hostProcess;
      const flags = containersOf(spec).map((container) => container.get('securityContext.windowsOptions.hostProcess'));
      const any = flags.some(({ value }) => value ?? ofPod);
      for (const flag of flags) {
        if (ofPod !== undefined && flag.value === !ofPod) flag.refuseValue(`the pod says ${ofPod}`);
        else if (any && !(flag.value ?? ofPod)) flag.refuseValue('another container is a host process');
      }
      if (any && !spec.value?.hostNetwork) spec.get('hostNetwork').refuseValue('host processes need it');
    }),
  ],
});
