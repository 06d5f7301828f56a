// In the built command this stands in for each rule's examples: see scripts/build/without-examples.ts.
import { once } from '../src/core/memoize.ts';
import { readPackageFile } from '../src/core/package.ts';
import type { Example, Rule } from '../src/core/rule.ts';

const all = once((): Record<string, Rule['examples']> => JSON.parse(readPackageFile('dist', 'examples.json')));

class StoredExamples {
  readonly #id: string;

  constructor(id: string) {
    this.#id = id;
  }

  get failing(): Example {
    return all()[this.#id]?.failing ?? '';
  }

  get passing(): Example {
    return all()[this.#id]?.passing ?? '';
  }
}

export const storedExamples = (id: string): Rule['examples'] => new StoredExamples(id);
