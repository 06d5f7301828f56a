// Goes through a cluster once, and calls each check for what it has asked to look at.

import { groupBy } from '../core/collections.ts';

import { MAX_PER_OBJECT } from '../core/rule.ts';
import type { Cluster, Resource } from '../model/cluster.ts';
import type { InstallConfig } from '../model/install-config/install-config.ts';
import { embeddedMetadata, ownMetadata } from '../model/metadata-fields.ts';
import { isWanted } from '../model/references/providers.ts';
import { visitStructs } from '../model/struct-fields.ts';
import { traitsOf } from '../model/traits.ts';
import { podsOf } from '../model/views/pods.ts';
import { Caller, type Invoke, type RuleOutput } from './caller.ts';
import { asFarAsCertain } from './certainty.ts';
import type { DispatchTable, Entry } from './dispatch-table.ts';
import { acrossReleases } from './other-releases.ts';
import { RememberingCaller } from './remembering-caller.ts';
import type { RuleSet } from './rule-set.ts';

// A session keeps these, so they must not hold on to a cluster.
const withWhole =
  <Whole>(whole: Whole): Invoke<(whole: Whole, cluster: Cluster) => void> =>
  (visit, cluster) =>
    visit(whole, cluster);

const withPart =
  <Part, Owner>(part: Part, owner: Owner): Invoke<(part: Part, owner: Owner, cluster: Cluster) => void> =>
  (visit, cluster) =>
    visit(part, owner, cluster);

function visitFaults(at: Resource | InstallConfig, table: DispatchTable, caller: Caller): void {
  // One more than is listed shows that the list was cut short.
  for (const [code, faults] of groupBy(at.faults, (fault) => fault.code))
    for (const fault of faults.slice(0, MAX_PER_OBJECT + 1)) caller.call(table.fault.get(code), withPart(fault, at));
}

function visitObject(resource: Resource, table: DispatchTable, caller: Caller): void {
  const { cluster } = caller;
  if (resource.faults.length > 0) visitFaults(resource, table, caller);
  caller.call(table.kind.get(resource.groupKind), withWhole(resource));
  const own = table.metadata.has('own') && ownMetadata(resource, cluster);
  if (own) caller.call(table.metadata.get('own'), withPart(own, resource));
  for (const inner of table.metadata.has('embedded') ? embeddedMetadata(resource, cluster) : [])
    caller.call(table.metadata.get('embedded'), withPart(inner, resource));
  visitStructs(resource, cluster, (struct) => {
    const entries = table.struct.get(struct);
    return entries && ((field) => caller.call(entries, withPart(field, resource)));
  });
  for (const pod of podsOf(cluster, resource))
    for (const which of isWanted(cluster, pod) ? ['any', 'wanted'] : ['any'])
      caller.call(table.pod.get(which), withWhole(pod));
}

async function statedIn(caller: Caller, rules: RuleSet): Promise<RuleOutput> {
  const { cluster } = caller;
  const traits = traitsOf(cluster);
  const table = await rules.tableFor(cluster.release, traits);
  for (const resource of cluster.resources) caller.visit(resource, table, visitObject);
  if (cluster.installConfig) visitFaults(cluster.installConfig, table, caller);
  const ofCluster = new Set<Entry<'cluster'>>();
  for (const trait of traits) for (const entry of table.cluster.get(trait) ?? []) ofCluster.add(entry);
  caller.call([...ofCluster], (visit) => visit(cluster, cluster.report));
  return caller.output();
}

export async function runRules(cluster: Cluster, rules: RuleSet, isInSession = false): Promise<RuleOutput> {
  const caller = isInSession ? new RememberingCaller(cluster) : new Caller(cluster);
  const { reported: stated, crashes } = await statedIn(caller, rules);
  const certain = stated.flatMap(({ rule, problem: asStated }) => {
    const problem = asFarAsCertain(rule, asStated, cluster);
    return problem ? [{ rule, problem }] : [];
  });
  const reported = await acrossReleases(
    certain,
    stated,
    cluster,
    async (other) => (await statedIn(new Caller(other), rules)).reported,
  );
  return { reported, crashes };
}
