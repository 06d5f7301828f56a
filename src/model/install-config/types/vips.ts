import { choice, required, since, struct, text, texts } from '../../../schema/go-types/types.ts';

/** The fields of every platform that holds its own virtual IPs. */
export const VIP_FIELDS = {
  apiVIPs: texts,
  ingressVIPs: texts,
  loadBalancer: struct({ type: required(choice('OpenShiftManagedDefault', 'UserManaged')) }),
  dnsRecordsType: since('4.21', text),
  // Deprecated.
  apiVIP: text,
  ingressVIP: text,
};
