import { compareText } from '../core/collections.ts';
import type { Release } from '../core/releases.ts';
import { matchesRule } from '../core/rule.ts';
import { closest, quote } from '../core/wording.ts';
import type { Family, Rule } from '../rule-api/define.ts';
import type { Source } from '../sources/source.ts';
import { type DispatchTable, dispatchTable } from './dispatch-table.ts';

/** The rules that the engine is handed. A family's code is loaded only when it is needed. */
export class RuleSet {
  readonly families: readonly Family[];
  private readonly tables = new Map<string, Promise<DispatchTable>>();

  constructor(families: readonly Family[]) {
    this.families = families;
  }

  async all(): Promise<Rule[]> {
    return rulesOf(this.families);
  }

  /** A pattern is a rule's id, `family/*` or `*`. */
  async matching(pattern: string): Promise<Rule[]> {
    const named = this.families.filter(({ name }) => pattern.startsWith(`${name}/`));
    return (await rulesOf(named.length > 0 ? named : this.families)).filter(({ id }) => matchesRule(pattern, id));
  }

  async noSuchRule(id: string): Promise<string> {
    const ids = (await this.all()).map((rule) => rule.id);
    const meant = closest(id, ids) ?? ids.find((known) => known.endsWith(`/${id}`));
    return `There is no rule ${quote(id)}. ${meant ? `Did you mean ${meant}?` : '"preflint rules" lists them.'}`;
  }

  /** Undefined for the id of a rule, or a pattern that matches one. */
  async complaintAbout(pattern: string): Promise<string | undefined> {
    return (await this.matching(pattern)).length > 0 ? undefined : this.noSuchRule(pattern);
  }

  /** The checks for a release, of the families that need one of these traits. */
  tableFor(release: Release, traits: ReadonlySet<string>): Promise<DispatchTable> {
    const needed = this.families.filter(({ needs }) => needs.some((trait) => traits.has(trait)));
    const key = needed.reduce((text, { name }) => text + name, release.id);
    const table = this.tables.get(key) ?? rulesOf(needed).then((rules) => dispatchTable(rules, release));
    this.tables.set(key, table);
    return table;
  }
}

export async function rulesOf(families: readonly Family[]): Promise<Rule[]> {
  return (await Promise.all(families.map(({ load }) => load()))).flatMap((rules) =>
    Object.values(rules).sort((a, b) => compareText(a.id, b.id)),
  );
}

/** All that the engine knows of inputs and of rules. */
export interface Registry {
  sources: readonly Source[];
  rules: RuleSet;
}
