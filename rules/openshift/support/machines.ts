// The providerSpec of a Machine or MachineSet, as the webhook decodes it.
import { decodeTyped, type FieldTypes, open, type StructType, text } from '../../../src/rule-api/go-types.ts';
import { type Check, Field, predicateOf, type Reporter, trailOf } from '../../../src/rule-api/index.ts';
import { type Json, valueAt } from '../../../src/rule-api/values.ts';
import { isInstall } from '../../../src/rule-api/views.ts';
import { at, needNameIfGiven, onObject } from './fields.ts';

export const SWITCH = ['Enabled', 'Disabled'];

export const SECRETS: FieldTypes = { userDataSecret: open({ name: text }), credentialsSecret: open({ name: text }) };

/** The webhook fills in a reference that is left out, but not one without a name. */
export function checkSecrets(spec: Field): void {
  for (const reference of at(spec, 'userDataSecret', 'credentialsSecret')) needNameIfGiven(reference);
}

const GENERATED = /99_openshift-cluster-api_[^/\\]*$/;

/**
 * The webhook goes by the cluster's platform, which the `kind` of the providerSpec stands for here. `type` has the
 * fields that `check` reads, and others that are easily given the wrong type.
 */
export const onProviderSpec = (kind: string, type: StructType, check: (spec: Field) => void): Check =>
  onObject(['Machine.machine.openshift.io', 'MachineSet.machine.openshift.io'], (object, cluster, owner) => {
    const written = object.get(owner.kind === 'Machine' ? 'spec' : 'spec.template.spec').get('providerSpec.value');
    if (written.value === undefined || written.get('kind').text !== kind) return;
    const { value, faults } = decodeTyped(written.value, type, cluster.release);
    for (const fault of faults) {
      const predicate = predicateOf(fault, 'the Machine API');
      if (predicate) written.entry(...fault.path).refuse(predicate);
    }
    if (faults.length > 0) return;
    // The installer knows what its own machines can do without, and they never meet the webhook.
    const isGenerated = isInstall(cluster) && GENERATED.test(owner.file.source.path);
    const report: Reporter = (problem) => {
      if (!isGenerated || valueAt(owner.value, ...problem.path)) cluster.report(problem);
    };
    check(new Field<Json>(value, { at: owner, report }, trailOf(written.path)));
  });
