// The lists of an Ignition config.
import { type Field, pluck } from '../../../src/rule-api/index.ts';
import { isObject } from '../../../src/rule-api/values.ts';

/** The files, units, users or the like of one list. A null stands for an entry with nothing set. */
export const entriesOf = (holder: Field, list: string): Field[] =>
  holder.get(list).knownItems.filter(({ value = {} }) => isObject(value));

export const storageOf = (config: Field, ...lists: readonly string[]): Field[] =>
  lists.flatMap((list) => entriesOf(config, `storage.${list}`));

/** All that has a path on the node. */
export const nodesOf = (config: Field): Field[] => storageOf(config, 'files', 'directories', 'links');

export const unitsOf = (config: Field): Field[] => entriesOf(config, 'systemd.units');

export const dropinsOf = (unit: Field): Field[] => entriesOf(unit, 'dropins');

/** The configs to merge and the authorities to trust, which are nothing without a source. */
export const referencesOf = (config: Field): Field[][] => [
  entriesOf(config, 'ignition.config.merge'),
  entriesOf(config, 'ignition.security.tls.certificateAuthorities'),
];

/** All that Ignition fetches. */
export const resourcesIn = (config: Field): Field[] => [
  ...referencesOf(config).flat(),
  config.get('ignition.config.replace'),
  ...storageOf(config, 'files').flatMap((file) => [file.get('contents'), ...entriesOf(file, 'append')]),
  ...pluck(storageOf(config, 'luks'), 'keyFile'),
];

/** Where a resource's content comes from. Butane turns the last two into a data: URL. */
export const sourcesOf = (resource: Field): Field[] =>
  ['source', 'inline', 'local'].map((key) => resource.get(key)).filter(({ exists }) => exists);
