import type { State } from 'js-yaml';
import { library } from '../../core/libraries.ts';
import { once } from '../../core/memoize.ts';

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
  const listenAndForget: Listener = (event, state) => {
    listener(event, state);
    // Nobody reads the maps that js-yaml fills, and a huge one takes seconds. So it gets the same key every time.
    if (event === 'close' && state.kind === 'scalar' && state.input[state.position] === ':') state.result = '';
  };
  library('js-yaml').loadAll(text, null, { schema: anyTag(), json: true, maxDepth, listener: listenAndForget });
}
