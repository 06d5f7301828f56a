// The fields of objects as the API server validates them.

import { EACH, isObject, type Json, objectAt, type Path, pathsThrough } from '../core/json.ts';
import { memoize } from '../core/memoize.ts';
import type { Problem } from '../core/rule.ts';
import { decodeAs, isDecodingFault, isValidationFault } from '../schema/builtin/decode.ts';
import type { TypeName } from '../schema/builtin/format.ts';
import { type GoType, goTypesOf } from '../schema/builtin/structs.ts';
import { validationTimeOf } from '../schema/builtin/validation-time.ts';
import { isCrd } from '../schema/crds.ts';
import type { Cluster, Resource } from './cluster.ts';
import { type Details, Field, type Scope } from './field.ts';
import { type Trail, trailOf } from './field-types.ts';
import { podsOf } from './views/pods.ts';

export const REFUSED_LATER: Details = {
  severity: 'warning',
  effect: {
    outcome: 'silent',
    consequence: 'the object is accepted, but what its controller makes from it is refused.',
  },
};

const faultyPathsOf = memoize(
  ({ faults }: Resource) => new Set(faults.filter(isValidationFault).map(({ path }) => JSON.stringify(path))),
);

/** Leaves out what the schema has refused already: the field itself, or one that holds it. */
export function validationScope(
  owner: Resource,
  { release, report }: Cluster,
  adjust?: (problem: Problem) => Problem | undefined,
): Scope {
  return {
    at: owner,
    release,
    report(problem) {
      const { path } = problem;
      const adjusted = adjust ? adjust(problem) : problem;
      if (adjusted && !path.some((_, index) => faultyPathsOf(owner).has(JSON.stringify(path.slice(0, index + 1)))))
        report(adjusted);
    },
  };
}

const SELECTOR = 'meta.v1.LabelSelector';

/** The parts of its own kinds that OpenShift validates as Kubernetes does, beside a DeploymentConfig's pod template. */
const BUILT_IN_PARTS = new Map<string, readonly (readonly [type: TypeName, ...steps: string[]])[]>([
  [
    'ClusterResourceQuota.quota.openshift.io',
    [
      ['core.v1.ResourceQuotaSpec', 'spec', 'quota'],
      [SELECTOR, 'spec', 'selector', 'labels'],
    ],
  ],
  ['DeploymentConfig.apps.openshift.io', [['core.v1.ResourceRequirements', 'spec', 'strategy', 'resources']]],
  ['DNS.operator.openshift.io', [['core.v1.Toleration', 'spec', 'nodePlacement', 'tolerations', EACH]]],
  [
    'RoleBindingRestriction.authorization.openshift.io',
    [
      [SELECTOR, 'spec', 'userrestriction', 'labels', EACH],
      [SELECTOR, 'spec', 'grouprestriction', 'labels', EACH],
    ],
  ],
]);

function structScope(owner: Resource, cluster: Cluster): Scope {
  const { kubernetes } = cluster.release;
  return validationScope(owner, cluster, (problem) => {
    const time =
      owner.schema?.type === 'builtin' || BUILT_IN_PARTS.has(owner.groupKind)
        ? validationTimeOf(owner.kind, kubernetes, problem.path)
        : 'later';
    if (time === 'never') return undefined;
    return time === 'now' ? problem : { ...problem, ...REFUSED_LATER };
  });
}

/** Is given a struct's name, such as `core.Probe`, and returns what is to be done with it, if anything. */
export type StructVisitor = (struct: string) => ((field: Field<unknown>) => void) | undefined;

function walk(visitorOf: StructVisitor, scope: Scope, type: GoType, value: Json | undefined, trail?: Trail): void {
  const { listOf } = type;
  if (listOf && !listOf.scalar && Array.isArray(value))
    value.forEach((item, step) => void walk(visitorOf, scope, listOf, item, { parent: trail, step }));
  const struct = type.struct?.();
  if (!struct || !isObject(value)) return;
  visitorOf(struct.name)?.(new Field(value, scope, trail));
  for (const step in value) {
    const child = value[step];
    const childType = typeof child === 'object' && step !== 'status' ? struct.fields.get(step)?.type : undefined;
    if (childType) walk(visitorOf, scope, childType, child, { parent: trail, step });
  }
}

/** Visits every struct of a built-in type in an object. Like the server, this leaves out what cannot be decoded. */
export function visitStructs(owner: Resource, cluster: Cluster, visitorOf: StructVisitor): void {
  const { schema, decoded, faults } = owner;
  const types = cluster.schemas.kubernetes;
  const visit = (type: TypeName, value: Json, path: Path): void =>
    walk(visitorOf, structScope(owner, cluster), goTypesOf(types)(type), value, trailOf(path));

  // A CRD's spec is large, and has rules of its own.
  if (schema?.type === 'builtin' && !isCrd(owner) && !faults.some(isDecodingFault)) visit(schema.struct, decoded, []);
  for (const [type, ...steps] of BUILT_IN_PARTS.get(owner.groupKind) ?? [])
    for (const path of pathsThrough(decoded, steps)) {
      const written = objectAt(decoded, ...path);
      const part = written && decodeAs(type, written, types);
      if (part && !part.faults.some(isDecodingFault)) visit(type, part.decoded, path);
    }
  for (const { embedded } of podsOf(cluster, owner))
    if (embedded && !embedded.faults.some(isDecodingFault)) visit(embedded.type, embedded.decoded, embedded.path);
}
