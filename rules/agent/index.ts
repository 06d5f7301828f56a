import type { Rule } from '../../src/rule-api/index.ts';
import { badAddress } from './bad-address.ts';
import { badField } from './bad-field.ts';
import { badHost } from './bad-host.ts';
import { badNetworkConfig } from './bad-network-config.ts';
import { hostsClash } from './hosts-clash.ts';
import { hostsExceedReplicas } from './hosts-exceed-replicas.ts';
import { hostsShortOfReplicas } from './hosts-short-of-replicas.ts';
import { missingRendezvousIp } from './missing-rendezvous-ip.ts';
import { rendezvousOnWorker } from './rendezvous-on-worker.ts';
import { rendezvousUnreachable } from './rendezvous-unreachable.ts';

export const rules: readonly Rule[] = [
  badAddress,
  badField,
  badHost,
  badNetworkConfig,
  hostsClash,
  hostsExceedReplicas,
  hostsShortOfReplicas,
  missingRendezvousIp,
  rendezvousOnWorker,
  rendezvousUnreachable,
];
