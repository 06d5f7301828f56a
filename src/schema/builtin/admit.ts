import type { Manifest } from '../../syntax/manifests.ts';
import type { SchemaFault } from '../fault.ts';
import type { Admission, BuiltinSchema } from '../kind-schema.ts';
import { decodeAs, isValidationFault } from './decode.ts';
import type { KubernetesTypes } from './types.ts';
import { validationTimeOf } from './validation-time.ts';

export function admitBuiltin({ kind, value }: Manifest, schema: BuiltinSchema, types: KubernetesTypes): Admission {
  const { decoded, faults } = decodeAs(schema.struct, value, types);
  const reported = faults.flatMap((fault): SchemaFault[] => {
    const time = isValidationFault(fault) ? validationTimeOf(kind, types.version, fault.path) : 'now';
    if (time === 'never') return [];
    return [time === 'now' ? fault : { ...fault, unenforced: true }];
  });
  return { schema, decoded, faults: reported };
}
