import { choice, required, since, struct, text, texts } from './types.ts';

/** The fields of every platform that holds its own virtual IPs. */
export const VIP_FIELDS = {
  apiVIPs: texts,
  ingressVIPs: texts,
  loadBalancer: struct({ type: required(choice('OpenShiftManagedDefault', 'UserManaged')) }),
  dnsRecordsType: since(21, text),
  // Deprecated.
  apiVIP: text,
  ingressVIP: text,
};
