import type { Fields } from '../field.ts';
import type { ValueOf } from './fields.ts';
import type { INSTALL_CONFIG_TYPE } from './types/install-config.ts';

/** In the order in which the installer looks for the active one. */
export const PLATFORMS = [
  'aws',
  'azure',
  'baremetal',
  'gcp',
  'ibmcloud',
  'none',
  'external',
  'openstack',
  'vsphere',
  'ovirt',
  'powervc',
  'powervs',
  'nutanix',
] as const;

export type Platform = (typeof PLATFORMS)[number];

export type Config = ValueOf<typeof INSTALL_CONFIG_TYPE>;
export type ConfigFields = Fields<Config>;
