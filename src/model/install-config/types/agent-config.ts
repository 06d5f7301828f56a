import {
  bool,
  choice,
  list,
  raw,
  required,
  since,
  strictText,
  struct,
  text,
  texts,
} from '../../../schema/go-types/types.ts';
import { BMC, ROOT_DEVICE_HINTS } from './baremetal.ts';
import { OBJECT_META } from './object-meta.ts';

const HOST = struct({
  hostname: text,
  role: text,
  interfaces: required(list(struct({ name: text, macAddress: required(text) }))),
  rootDeviceHints: ROOT_DEVICE_HINTS,
  networkConfig: raw,
  bmc: BMC,
});

export const AGENT_CONFIG_TYPE = struct({
  apiVersion: required({ ...choice('v1beta1', 'v1alpha1'), strict: true }),
  kind: strictText,
  metadata: OBJECT_META,
  rendezvousIP: text,
  additionalNTPSources: texts,
  bootArtifactsBaseURL: text,
  minimalISO: since('4.18', bool),
  hosts: list(HOST),
});
