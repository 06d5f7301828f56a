import type { Cluster } from '../../src/cluster/cluster.ts';
import type { Release } from '../../src/cluster/release.ts';
import { listAt, valueAt } from '../../src/input/json.ts';
import { type Compiled, compile } from '../../src/schema/cel/compile.ts';
import { asResource } from '../../src/schema/cel/schema-view.ts';
import { BOOL, STRING } from '../../src/schema/cel/types.ts';
import { OPTIONAL_OLD_SELF_SINCE } from '../../src/schema/cel/validations.ts';
import type { OpenApiSchema } from '../../src/schema/custom/openapi.ts';
import type { Node } from './crd-checks.ts';
import type { Field } from './support/field.ts';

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
const librariesOf = ({ distribution, kubernetes }: Release): number =>
  kubernetes + (distribution === 'kubernetes' ? -1 : 1);

export function expressionsOf({ schema, parent, text }: Node, { release }: Cluster): CelText[] {
  const self = parent ? schema : asResource(schema);
  const keepsOptional = release.kubernetes >= OPTIONAL_OLD_SELF_SINCE || release.distribution !== 'kubernetes';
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
