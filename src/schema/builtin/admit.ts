import type { Manifest } from '../../syntax/manifests.ts';
import type { Admission } from '../admission.ts';
import type { SchemaFault } from '../fault.ts';
import type { BuiltinSchema } from '../schema-set.ts';
import { decodeAs, isValidationFault } from './decode.ts';
import { scrutinyOf } from './scrutiny.ts';
import type { KubernetesTypes } from './types.ts';

export function admitBuiltin({ kind, value }: Manifest, schema: BuiltinSchema, types: KubernetesTypes): Admission {
  const { decoded, faults } = decodeAs(schema.struct, value, types);
  const judged = faults.flatMap((fault): SchemaFault[] => {
    const scrutiny = isValidationFault(fault) ? scrutinyOf(kind, types.version, fault.path) : 'now';
    if (scrutiny === 'never') return [];
    return [scrutiny === 'now' ? fault : { ...fault, unenforced: true }];
  });
  return { schema, decoded, faults: judged };
}
