import { dictionary, int64, list, raw, struct, text, texts } from '../../../schema/go-types/types.ts';

/** Kubernetes' object metadata, of which the installer uses only the name. */
export const OBJECT_META = struct({
  name: text,
  generateName: text,
  namespace: text,
  selfLink: text,
  uid: text,
  resourceVersion: text,
  generation: int64,
  creationTimestamp: raw,
  deletionTimestamp: raw,
  deletionGracePeriodSeconds: int64,
  labels: dictionary,
  annotations: dictionary,
  ownerReferences: list(raw),
  finalizers: texts,
  managedFields: list(raw),
});
