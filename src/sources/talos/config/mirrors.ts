import { type Field, pluck } from '../../../model/field.ts';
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
    .get('registries.mirrors')
    .entries.map(
      (field): Mirror => ({ registry: field.name, field, part: 'key', endpoints: field.get('endpoints').knownItems }),
    );
  const own = config
    .documents('RegistryMirrorConfig')
    .filter((document) => document.get('name').isKnown)
    .map((document) => ({
      registry: document.get('name').text,
      field: document.get('name'),
      endpoints: pluck(document.get('endpoints').knownItems, 'url'),
    }));
  return [...inMain, ...own];
}
