import type { State } from 'js-yaml';
import { library } from '../../support/libraries.ts';
import { once } from '../../support/memoize.ts';

export type Listener = (event: 'open' | 'close', state: State) => void;

/** Leaves every scalar as text, and takes any tag. */
const anyTag = once(() => {
  const { FAILSAFE_SCHEMA, Type } = library('js-yaml');
  return FAILSAFE_SCHEMA.extend(
    (['scalar', 'sequence', 'mapping'] as const).map((kind) => new Type('', { kind, multi: true })),
  );
});

/** Has js-yaml read a text for the sake of its events. */
export function listenToParser(text: string, maxDepth: number, listener: Listener): void {
  library('js-yaml').loadAll(text, null, { schema: anyTag(), json: true, maxDepth, listener });
}
