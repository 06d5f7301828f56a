// What a rule is, and how it says what it looks at.

import type { Reporter, RuleMetadata } from '../core/rule.ts';
import type { Cluster, Resource } from '../model/cluster.ts';
import type { Field } from '../model/field.ts';
import type { Format, Scalar } from '../model/field-types.ts';
import type { InstallConfig } from '../model/install-config/install-config.ts';
import type { Metadata } from '../model/metadata-fields.ts';
import type { FieldOf, StructName, Structs } from '../model/structs.ts';
import type { Trait } from '../model/traits.ts';
import type { PodTemplate } from '../model/views/pods.ts';
import type { Decoded } from '../schema/builtin/decode.ts';
import type { FaultOf, SchemaFault } from '../schema/fault.ts';

export type SuppressionFlaw = 'no-rule' | 'no-reason' | 'unknown-rule' | 'unused';

/** What the engine calls a check with, for each thing that one can look at. */
export interface Visitors {
  struct(field: Field<unknown>, owner: Resource, cluster: Cluster): void;
  metadata(metadata: Metadata, owner: Resource, cluster: Cluster): void;
  kind(resource: Resource, cluster: Cluster): void;
  pod(pod: PodTemplate, cluster: Cluster): void;
  fault(fault: SchemaFault, at: Resource | InstallConfig, cluster: Cluster): void;
  cluster(cluster: Cluster, report: Reporter): void;
  /** Gives the message. What a comment suppresses is known only when all other rules have run. */
  suppression(detail: string): string;
}

/** Pure: it reads and reports. Positions, certainty, redaction and formats are the engine's. */
export type Check<Target extends keyof Visitors = keyof Visitors> = {
  [On in Target]: { on: On; names: readonly string[]; visit: Visitors[On] };
}[Target];

export interface Rule extends RuleMetadata {
  /** An unknown value ends only the check that reads it. */
  check: Check | readonly Check[];
}

export const checksOf = ({ check }: Rule): readonly Check[] => ('on' in check ? [check] : check);

export interface Family {
  name: string;
  about: string;
  /** Its code is loaded only for a cluster that has one of these. */
  needs: readonly Trait[];
  /** A module whose every export is a rule. */
  load(): Promise<Readonly<Record<string, Rule>>>;
}

/** What the rules that restate one validator have in common. */
export type Preset = Pick<RuleMetadata, 'severity' | 'effect' | 'releases'>;

export function defineRule(rule: Rule): Rule;
export function defineRule(preset: Preset, rule: Omit<Rule, 'severity'> & Partial<Preset>): Rule;
export function defineRule(first: Preset, second?: Partial<Preset>): Preset {
  return second ? Object.assign({}, first, second.severity === 'note' && { effect: undefined }, second) : first;
}

const listOf = <Name extends string>(names: Name | readonly Name[]): readonly Name[] =>
  typeof names === 'string' ? [names] : names;

type OneOrMore<Name> = Name | readonly Name[];

/** Visits each struct of a built-in type, wherever it is in an object. Decoding has made the types hold. */
export const on = <Name extends StructName>(
  structs: OneOrMore<Name>,
  visit: (field: FieldOf<Name>, owner: Resource, cluster: Cluster) => void,
): Check => ({ on: 'struct', names: listOf(structs), visit });

type Formats<T> = { [Key in keyof T]?: Format<T[Key] extends (infer Item)[] | undefined ? Item : NonNullable<T[Key]>> };

/** Holds fields of a struct, or each item where they are lists, to their formats. */
export function formats<Name extends StructName>(
  structs: OneOrMore<Name>,
  table: NoInfer<Formats<Decoded<Structs[Name]>>>,
): Check;
export function formats(structs: OneOrMore<string>, table: object): Check {
  const entries: [string, Format<Scalar>][] = Object.entries(table);
  const visit = (struct: Field<Record<string, Scalar | Scalar[]>>): void => {
    for (const [key, format] of entries) {
      const value = struct.value?.[key];
      if (Array.isArray(value)) for (const item of struct.entry(key).items) item.must(format);
      else if (value !== undefined && format(value)) struct.entry(key).holding(value).must(format);
    }
  };
  return { on: 'struct', names: listOf(structs), visit };
}

/** Visits the metadata of each object, or of each whole object that a custom resource holds. */
export const onMetadata = (which: OneOrMore<'own' | 'embedded'>, visit: Visitors['metadata']): Check => ({
  on: 'metadata',
  names: listOf(which),
  visit,
});

/** Visits each object of a kind, such as `Secret` or `MachineSet.machine.openshift.io`, in any version. */
export const onKind = (kinds: OneOrMore<string>, visit: Visitors['kind']): Check => ({
  on: 'kind',
  names: listOf(kinds),
  visit,
});

/** Visits each pod template, or only those that some controller will try to create as they are written. */
export const onPod = (which: 'any' | 'wanted', visit: Visitors['pod']): Check => ({ on: 'pod', names: [which], visit });

/** Visits each fault of one code that decoding has found in an object or an install-config. */
export const onFault = <Code extends SchemaFault['code']>(
  code: Code,
  visit: (fault: FaultOf<Code>, at: Resource | InstallConfig, cluster: Cluster) => void,
): Check => ({ on: 'fault', names: [code], visit });

/** Is called once for a cluster that has any of the traits. */
export const onCluster = (needs: OneOrMore<Trait>, visit: Visitors['cluster']): Check => ({
  on: 'cluster',
  names: listOf(needs),
  visit,
});

export const onSuppression = (flaw: SuppressionFlaw, visit: Visitors['suppression']): Check => ({
  on: 'suppression',
  names: [flaw],
  visit,
});
