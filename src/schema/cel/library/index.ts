import { groupBy } from '../../../core/collections.ts';
import { once } from '../../../core/memoize.ts';
import { conversions } from './conversions.ts';
import { formats } from './formats.ts';
import { lists } from './lists.ts';
import { network } from './network.ts';
import { operators } from './operators.ts';
import { optionals } from './optionals.ts';
import type { Overload } from './overload.ts';
import { quantities } from './quantities.ts';
import { semvers } from './semvers.ts';
import { strings } from './strings.ts';
import { times } from './times.ts';
import { urls } from './urls.ts';

const LIBRARIES = [
  operators,
  conversions,
  strings,
  lists,
  optionals,
  times,
  urls,
  network,
  quantities,
  semvers,
  formats,
];

const byName = once(() =>
  groupBy(
    LIBRARIES.flatMap((library) => library()),
    ({ name }) => name,
  ),
);

export const overloadsOf = (name: string): readonly Overload[] => byName().get(name) ?? [];
