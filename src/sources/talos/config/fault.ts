import type { Origin } from './node.ts';

/** Why Talos cannot load a config or apply a patch. Each code is the name of a rule in rules/talos-config/. */
export interface LoadFault {
  code:
    | 'syntax'
    | 'unknown-key'
    | 'repeated-key'
    | 'type'
    | 'unknown-document'
    | 'repeated-document'
    | 'patch-fails'
    | 'json-patch-on-many-documents';
  origin: Origin;
  part?: 'key';
  message: string;
  help?: string;
  /** It holds only for some versions of a provider. */
  uncertain?: boolean;
  other?: { origin: Origin; message: string };
}
