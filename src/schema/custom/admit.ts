import { isObject } from '../../input/json.ts';
import type { Manifest } from '../../input/manifests.ts';
import type { Admission } from '../admission.ts';
import { decodeAs } from '../builtin/decode.ts';
import type { KubernetesTypes } from '../builtin/types.ts';
import type { SchemaFault } from '../fault.ts';
import type { CustomSchema } from '../schema-set.ts';
import { pruneObject } from './prune.ts';
import { validate } from './validate.ts';

/** Takes a custom resource through the server's steps: prune and default, decode the metadata, validate. */
export function admitCustom({ value }: Manifest, schema: CustomSchema, types: KubernetesTypes): Admission {
  const faults: SchemaFault[] = [];
  const { status, ...withoutStatus } = value;
  const decoded = pruneObject(schema.statusSubresource ? withoutStatus : value, schema.openApi, [], faults);
  if (schema.statusSubresource) delete decoded.status;

  const written = value.metadata ?? {};
  if (!isObject(written)) faults.push({ code: 'type', path: ['metadata'], value: written, expected: 'a map' });
  const metadata = decodeAs('meta.v1.ObjectMeta', isObject(written) ? written : {}, types, ['metadata']);
  decoded.metadata = metadata.decoded;

  validate(decoded, schema.openApi, [], faults);
  return { schema, decoded, faults: [...metadata.faults, ...faults] };
}
