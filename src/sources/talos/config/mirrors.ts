import type { Field } from './field.ts';
import type { MachineConfig } from './machine-config.ts';

export interface Mirror {
  /** The host that it stands in for, and where that is written. */
  registry: string;
  field: Field;
  part?: 'key';
  endpoints: Field[];
}

/** Those of the main document and those with a document of their own. */
export function mirrorsOf(config: MachineConfig): Mirror[] {
  const inMain = config.machine
    .at('registries.mirrors')
    .entries.map(
      (field): Mirror => ({ registry: field.key, field, part: 'key', endpoints: field.at('endpoints').items }),
    );
  const own = config
    .documents('RegistryMirrorConfig')
    .filter((document) => document.at('name').isKnown)
    .map((document) => ({
      registry: document.at('name').text,
      field: document.at('name'),
      endpoints: document.at('endpoints').items.map((endpoint) => endpoint.at('url')),
    }));
  return [...inMain, ...own];
}
