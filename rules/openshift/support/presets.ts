import { API_SERVER } from '../../../src/rule-api/effects.ts';
import type { Preset } from '../../../src/rule-api/index.ts';

/** Older releases were not read. */
export const ADMISSION: Preset = { ...API_SERVER, releases: { from: '4.16' } };

/** The webhooks fail open, and their pod needs a master, so a refusal is never certain. */
export const MACHINE_WEBHOOK: Preset = {
  ...ADMISSION,
  severity: 'warning',
  effect: {
    outcome: 'refused',
    consequence: "the Machine API's webhook refuses it, unless that is down.",
    duringInstall: {
      outcome: 'silent',
      consequence: 'it is created before the webhook that would refuse it runs, and its machines may never come.',
    },
  },
};

export const pluginOf = (folder: string): string =>
  `openshift/kubernetes openshift-kube-apiserver/admission/customresourcevalidation/${folder}`;

export const serverOf = (area: string): string => `openshift/openshift-apiserver pkg/${area}/apis/${area}/validation`;

export const MACHINE_WEBHOOKS = 'openshift/machine-api-operator pkg/webhooks';
