// The published Route CRD is MicroShift's. OpenShift serves routes from a Go type and checks them by hand: it refuses
// the same things, but only after defaults, and it cannot tell an empty string from a field that is left out.
import { isObject, type Json, listAt, objectAt } from '../../input/json.ts';
import type { CustomSchema } from '../schema-set.ts';

export const ROUTE = 'Route.route.openshift.io';

function allowingEmpty(schema: Json | undefined): void {
  if (!isObject(schema)) return;
  if (typeof schema.pattern === 'string') schema.pattern = `^$|${schema.pattern}`;
  if (Array.isArray(schema.enum) && !schema.enum.includes('')) schema.enum.push('');
}

export function asAggregatedRoute(schema: CustomSchema): CustomSchema {
  if (schema.aggregated) return schema;
  const openApi = structuredClone(schema.openApi);
  const spec = objectAt(openApi, 'properties', 'spec', 'properties');
  for (const name of ['host', 'subdomain', 'path']) allowingEmpty(spec?.[name]);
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
