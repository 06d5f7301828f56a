// Two published CRDs are stricter than what an OpenShift cluster does with their kinds.
import { type JsonObject, listAt, objectAt, own } from '../../core/json.ts';
import { groupKindOf } from '../../syntax/manifests.ts';
import type { CustomSchema, GroupKind } from '../kind-schema.ts';

function allowEmpty(field: JsonObject | undefined): void {
  if (typeof field?.pattern === 'string') field.pattern = `^$|${field.pattern}`;
}

/**
 * The CRD is MicroShift's. OpenShift serves routes from a Go type and checks them by hand: it refuses the same things,
 * but only after defaults, and it cannot tell an empty string from a field that is left out.
 */
function servedRoute(schema: CustomSchema): CustomSchema {
  if (schema.aggregated) return schema;
  const openApi = structuredClone(schema.openApi);
  const spec = objectAt(openApi, 'properties', 'spec', 'properties');
  for (const name of ['host', 'subdomain', 'path']) allowEmpty(objectAt(spec, name));
  // An annotation can lift the limit on the length of a label.
  const host = objectAt(spec, 'host');
  if (typeof host?.pattern === 'string') host.pattern = host.pattern.replaceAll('{0,61}', '*');
  const tls = objectAt(spec, 'tls');
  const termination = objectAt(tls, 'properties', 'termination');
  if (tls && termination) {
    // The server defaults the termination, and takes it with a capital too.
    delete tls.required;
    termination.default = '';
    termination.enum = [...listAt(termination, 'enum'), 'Edge', 'Reencrypt', 'Passthrough', ''];
  }
  return { ...schema, aggregated: true, openApi };
}

/** An admission plugin passes the object through its Go type first, which writes out every required field. */
function servedConstraints(schema: CustomSchema): CustomSchema {
  const { required, ...openApi } = schema.openApi;
  return { ...schema, openApi };
}

const CORRECTIONS: Readonly<Record<string, (schema: CustomSchema) => CustomSchema>> = {
  'Route.route.openshift.io': servedRoute,
  'SecurityContextConstraints.security.openshift.io': servedConstraints,
};

export const asServed = (kind: GroupKind, schema: CustomSchema): CustomSchema =>
  own(CORRECTIONS, groupKindOf(kind))?.(schema) ?? schema;
