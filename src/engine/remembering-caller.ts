// In a session most objects are unchanged, and most checks of an object read nothing else. Those are called only once.
import { memoizeLast } from '../core/memoize.ts';
import type { Problem } from '../core/rule.ts';
import type { Cluster, Resource } from '../model/cluster.ts';
import { isWanted } from '../model/references/providers.ts';
import { podsOf } from '../model/views/pods.ts';
import type { Rule } from '../rule-api/define.ts';
import { Caller, type Invoke, type ObjectVisitor } from './caller.ts';
import type { Callee, DispatchTable } from './dispatch-table.ts';

/** What a check may read of the cluster and still be remembered. All is forgotten when one of these changes. */
const SETTINGS: readonly (keyof Cluster)[] = ['release', 'layout', 'root', 'placeholder', 'installConfig', 'report'];

const NEEDS_CLUSTER = new Error('The check reads more than its object.');

/** Reports again what a check has found, or calls one that needs the cluster. */
type Step = (caller: Caller) => void;

const memoryOf = memoizeLast((_: Resource, ..._grounds: unknown[]): { steps?: Step[] } => ({}));

const callAgain =
  <Visit>(callee: Callee<Visit>, invoke: Invoke<Visit>): Step =>
  (caller) =>
    caller.call([callee], invoke);

const keepAgain =
  (rule: Rule, problems: readonly Problem[]): Step =>
  (caller) =>
    caller.keep(rule, problems);

/** Writes down the steps for an object. It tries each check on a cluster that has only its settings. */
class Recorder extends Caller {
  readonly steps: Step[] = [];
  private needsCluster = false;

  private readonly settings = new Proxy(this.cluster, {
    get: (cluster, key) => {
      const setting = SETTINGS.find((one) => one === key);
      if (setting) return cluster[setting];
      this.needsCluster = true;
      throw NEEDS_CLUSTER;
    },
  });

  override call<Visit>(callees: readonly Callee<Visit>[] = [], invoke: Invoke<Visit>): void {
    for (const callee of callees) {
      this.needsCluster = false;
      try {
        invoke(callee.visit, this.settings);
      } catch {
        // The real call will tell what went wrong, if anything.
        this.needsCluster = true;
      }
      const problems = this.cluster.problems.splice(0);
      if (this.needsCluster) this.steps.push(callAgain(callee, invoke));
      else if (problems.length > 0) this.steps.push(keepAgain(callee.rule, problems));
    }
  }
}

export class RememberingCaller extends Caller {
  private readonly settings = [this.cluster.schemas.kubernetes, ...SETTINGS.map((key) => this.cluster[key])];

  override visit(resource: Resource, table: DispatchTable, visitor: ObjectVisitor): void {
    const { cluster } = this;
    const hasWantedPods = podsOf(cluster, resource).some((pod) => isWanted(cluster, pod));
    const memory = memoryOf(resource, table, hasWantedPods, ...this.settings);
    if (!memory.steps) {
      const recorder = new Recorder(cluster);
      visitor(resource, table, recorder);
      memory.steps = recorder.steps;
    }
    for (const step of memory.steps) step(this);
  }
}
