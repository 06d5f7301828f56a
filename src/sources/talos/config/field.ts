// The fields of a machine config, which know the file or the patch that wrote each of them.

import { formatPath, type Json, type Path } from '../../../core/json.ts';
import type { Problem } from '../../../core/rule.ts';
import { listed, quote } from '../../../core/wording.ts';
import { type Details, Field } from '../../../model/field.ts';
import { pathOf, type Trail } from '../../../model/field-types.ts';
import { type Phrases, PLAIN_PHRASES } from '../../../model/phrases.ts';
import { below, type ConfigNode, childOf, LAYER, type Origin, textAt } from './node.ts';

const TALOS_PHRASES: Phrases = {
  ...PLAIN_PHRASES,
  // The query of a URL may hold a join token.
  state: (field) => (field.isSet ? `is ${quote(field.text.replace(/\?.*/s, '?…'))}` : PLAIN_PHRASES.lack(field)),
  choices: (allowed) => ({ words: listed(allowed, 'or') }),
};

/** Is told which layer wrote the place of a problem. */
export type LayerReporter = (problem: Problem, layer: number) => void;

const shallowValue = (node: ConfigNode | undefined): Json | undefined =>
  node?.type === 'scalar' ? (node.value ?? undefined) : node?.type === 'list' ? node.items.map(() => null) : node && {};

export class TalosField extends Field {
  readonly node: ConfigNode | undefined;
  readonly source: Origin;
  private readonly reportAt: LayerReporter;

  constructor(node: ConfigNode | undefined, origin: Origin, report: LayerReporter, trail?: Trail) {
    const source = node?.origin ?? origin;
    super(
      shallowValue(node),
      { at: source.at, phrases: TALOS_PHRASES, report: (problem) => report(problem, source.layer) },
      trail,
    );
    this.node = node;
    this.source = source;
    this.reportAt = report;
  }

  override get path(): Path {
    return this.source.path;
  }

  /** Its name in the config, such as `LinkConfig.addresses[0]`, wherever a patch has it. */
  override get label(): string {
    return formatPath(pathOf(this.trail));
  }

  override get isKnown(): boolean {
    return this.node?.type !== 'unknown';
  }

  /** As it is written, which is what a string field gets. */
  override get text(): string {
    return this.exists ? textAt(this.node) : '';
  }

  override get number(): number {
    return Number(this.text);
  }

  override get entries(): Field[] {
    return this.node?.type === 'map' ? [...this.node.entries.keys()].map((key) => this.child(key)) : [];
  }

  /** Points at the field or at what makes it a fault, whichever a later patch wrote. */
  override report(message: string, { given, ...details }: Details = {}): void {
    const cause = given instanceof TalosField ? given : undefined;
    const [blamed, other] = cause && cause.source.layer > this.source.layer ? [cause, this] : [this, cause];
    const related =
      other?.node && other.source.layer > LAYER.generated ? [other.related(`${other.label} is set here.`)] : [];
    this.reportAt({ at: blamed.at, path: blamed.path, message, related, ...details }, blamed.source.layer);
  }

  protected override get isShownByKey(): boolean {
    return false;
  }

  protected override child<Value>(step: string | number): Field<Value>;
  protected override child(step: string | number): Field<unknown> {
    const { node, source } = this;
    const inner = node?.type === 'list' ? node.items[Number(step)] : childOf(node, String(step));
    const removal = node?.type === 'map' ? node.removed?.get(String(step)) : undefined;
    return new TalosField(this.isKnown ? inner : node, removal ?? below(source, step), this.reportAt, {
      parent: this.trail,
      step,
    });
  }
}

export const nodeOf = (field: Field): ConfigNode | undefined => (field instanceof TalosField ? field.node : undefined);

/** Go cannot tell a zero or a false from what was left out. */
export const isNonZero = ({ isSet, value }: Field): boolean => isSet && value !== 0 && value !== false;
