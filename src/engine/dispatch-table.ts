import { isIn, type Release } from '../core/releases.ts';
import { type Check, checksOf, type Rule, type Visitors } from '../rule-api/define.ts';

export interface Callee<Visit> {
  rule: Rule;
  visit: Visit;
}

export type Entry<Target extends keyof Visitors> = Callee<Visitors[Target]>;

/** For each thing that a check can look at, the checks by the names that they ask for. */
export type DispatchTable = { [Target in keyof Visitors]: Map<string, Entry<Target>[]> };

export function dispatchTable(rules: readonly Rule[], release: Release): DispatchTable {
  const table: DispatchTable = {
    struct: new Map(),
    metadata: new Map(),
    kind: new Map(),
    pod: new Map(),
    fault: new Map(),
    cluster: new Map(),
    suppression: new Map(),
  };
  function add<Target extends keyof Visitors>(rule: Rule, { on, names, visit }: Check<Target>): void {
    const entry = { rule, visit };
    for (const name of names) {
      const entries = table[on].get(name);
      if (entries) entries.push(entry);
      else table[on].set(name, [entry]);
    }
  }
  for (const rule of rules)
    if (isIn(release, rule.releases ?? {})) for (const check of checksOf(rule)) add(rule, check);
  return table;
}
