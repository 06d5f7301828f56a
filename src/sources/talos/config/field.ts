import { formatPath, type Path } from '../../../core/json.ts';
import { below, type ConfigNode, childOf, isNull, type Origin, textAt } from './node.ts';

/** Thrown on reading an unknown value, so that nothing can be concluded from it. `whereKnown` catches it. */
class UnknownValue extends Error {}

/** Runs a check as far as it gets without an unknown value. */
export function whereKnown<T>(check: () => T): T | undefined {
  try {
    return check();
  } catch (error) {
    if (error instanceof UnknownValue) return undefined;
    throw error;
  }
}

/** One place in a decoded config, whether or not it is set. As in Go, an unset value reads as empty, zero or false. */
export class Field {
  readonly node: ConfigNode | undefined;
  readonly origin: Origin;
  private readonly path: Path;

  constructor(node: ConfigNode | undefined, origin: Origin, path: Path) {
    this.node = node;
    this.origin = node?.origin ?? origin;
    this.path = path;
  }

  /** "machine.install.disk", "LinkConfig.addresses[0]". */
  get name(): string {
    return formatPath(this.path);
  }

  get key(): string {
    return String(this.path.at(-1));
  }

  get isKnown(): boolean {
    return this.node?.type !== 'unknown';
  }

  private get known(): ConfigNode | undefined {
    if (!this.isKnown) throw new UnknownValue();
    return this.node;
  }

  private child(key: string): Field {
    const { node } = this;
    const removal = node?.type === 'map' ? node.removed?.get(key) : undefined;
    return new Field(this.isKnown ? childOf(node, key) : node, removal ?? below(this.origin, key), [...this.path, key]);
  }

  /** Takes keys joined by dots. */
  at(keys: string): Field {
    return keys.split('.').reduce<Field>((field, key) => field.child(key), this);
  }

  get exists(): boolean {
    return this.known !== undefined && !isNull(this.known);
  }

  get text(): string {
    return textAt(this.known);
  }

  get number(): number {
    return Number(this.text);
  }

  get isTrue(): boolean {
    return this.known?.type === 'scalar' && this.known.value === true;
  }

  /** Whether it is more than an empty text or list, a zero or false. */
  get isSet(): boolean {
    const node = this.known;
    if (node?.type === 'list') return node.items.length > 0;
    return node?.type === 'scalar' ? Boolean(node.value) : node !== undefined;
  }

  /** The known items of a list. */
  get items(): Field[] {
    if (this.node?.type !== 'list') return [];
    return this.node.items
      .map((item, index) => new Field(item, this.origin, [...this.path, index]))
      .filter((item) => item.isKnown);
  }

  /** The known values of a map. */
  get entries(): Field[] {
    if (this.node?.type !== 'map') return [];
    return [...this.node.entries.keys()].map((key) => this.child(key)).filter((entry) => entry.isKnown);
  }
}
