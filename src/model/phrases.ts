import { listed, quote } from '../core/wording.ts';

/** What the verbs' messages say of a field. */
export interface FieldState {
  exists: boolean;
  isSet: boolean;
  text: string;
  origin: 'written' | 'converted' | 'default';
  value: unknown;
}

/** The verbs mean the same everywhere. These put them in terms that suit one kind of file. */
export interface Phrases {
  /** Follows the field's name: "is 7", "is not set". */
  state(field: FieldState): string;
  /** The same for one that is needed and not set. */
  lack(field: FieldState): string;
  must: string;
  /** Goes before the reason why a field is not allowed. */
  forbidden: string;
  /** Goes before the most entries that a list may have. */
  limit: string;
  /** What is said of a repeat, given the value and the first field's name, and what is said at the first. */
  repeat(what: string, first: string): [string, string];
  /** Completes "It must be …", with a remedy where there is one. */
  choices(allowed: readonly string[], given: string): { words: string; help?: string };
}

export const quoteField = ({ value }: FieldState): string =>
  quote(
    typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
      ? value
      : Array.isArray(value)
        ? []
        : {},
  );

export const PLAIN_PHRASES: Phrases = {
  state: (field) => `is ${field.exists ? quoteField(field) : 'not set'}`,
  lack: ({ exists }) => `is ${exists ? 'empty' : 'missing'}`,
  must: 'must',
  forbidden: 'cannot be set',
  limit: 'can have at most',
  repeat: (what, first) => [`repeats ${what} of ${first}`, 'The first use.'],
  choices: (allowed) => ({ words: listed(allowed.map(quote), 'or') }),
};
