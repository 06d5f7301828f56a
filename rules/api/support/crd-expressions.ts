import type { Cluster, Field } from '../../../src/rule-api/index.ts';
import {
  type KubernetesVersion,
  kubernetesVersion,
  listAt,
  type Release,
  valueAt,
} from '../../../src/rule-api/values.ts';
import {
  asResource,
  BOOL,
  type Compiled,
  compile,
  hasFeature,
  type OpenApiSchema,
  STRING,
} from '../../../src/rule-api/views.ts';
import type { Node } from './crd-checks.ts';

export const VALIDATIONS = 'x-kubernetes-validations';

/** A rule or a messageExpression. */
export interface CelText {
  field: Field<string>;
  index: number;
  self: OpenApiSchema;
  optionalOldSelf: boolean;
  compiled: Compiled;
}

/** Kubernetes allows a new CRD only the libraries of the minor before it. OpenShift has brought some in early. */
const librariesOf = ({ distribution, kubernetes }: Release): KubernetesVersion =>
  kubernetesVersion(kubernetes.ordinal + (distribution === 'kubernetes' ? -1 : 1));

export function expressionsOf({ schema, parent, text }: Node, { release }: Cluster): CelText[] {
  const self = parent ? schema : asResource(schema);
  const keepsOptional = hasFeature(release.kubernetes, 'OptionalOldSelf') || release.distribution !== 'kubernetes';
  return listAt(schema, VALIDATIONS).flatMap((validation, index) =>
    Object.entries({ rule: BOOL, messageExpression: STRING }).flatMap(([key, result]) => {
      const field = text(VALIDATIONS, index, key);
      if (!field.value?.trim()) return [];
      const optionalOldSelf = keepsOptional && valueAt(validation, 'optionalOldSelf') === true;
      const compiled = compile(field.value, { schema: self, result, optionalOldSelf, libraries: librariesOf(release) });
      return { field, index, self, optionalOldSelf, compiled };
    }),
  );
}
