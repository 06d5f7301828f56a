import type { Manifest } from '../../input/manifests.ts';
import type { Admission } from '../admission.ts';
import type { SchemaFault } from '../fault.ts';
import type { BuiltinSchema } from '../schema-set.ts';
import { decodeAs } from './decode.ts';
import { isValidated } from './enforced.ts';
import type { KubernetesTypes } from './types.ts';

export function admitBuiltin({ kind, value }: Manifest, schema: BuiltinSchema, types: KubernetesTypes): Admission {
  const { decoded, faults } = decodeAs(schema.struct, value, types);
  const judged = faults.flatMap((fault): SchemaFault[] => {
    if (fault.code !== 'required' && fault.code !== 'enum') return [fault];
    // A status is decoded like all else, then thrown away.
    if (fault.path[0] === 'status') return [];
    return [isValidated(kind, fault.path) ? fault : { ...fault, unenforced: true }];
  });
  return { schema, decoded, faults: judged };
}
