// OpenShift's own API servers serve these kinds from Go types, so no CRD describes them. openshift/api publishes
// the types as OpenAPI definitions, without saying which are kinds or where they are served.
import { type JsonObject, own } from '../../core/json.ts';
import type { KindDefinition } from '../crds.ts';
import type { GroupKind } from '../kind-schema.ts';
import { createInliner, referencesInto } from '../user/inline.ts';

const GROUP_SUFFIX = '.openshift.io';

/** By the first label of the group. All are served as v1. */
const KINDS: Readonly<Record<string, { namespaced?: readonly string[]; clusterWide?: readonly string[] }>> = {
  apps: { namespaced: ['DeploymentConfig'] },
  authorization: { namespaced: ['Role', 'RoleBinding'], clusterWide: ['ClusterRole', 'ClusterRoleBinding'] },
  build: { namespaced: ['Build', 'BuildConfig'] },
  image: {
    namespaced: ['ImageStream', 'ImageStreamImport', 'ImageStreamMapping', 'ImageStreamTag', 'ImageTag'],
    clusterWide: ['Image', 'ImageSignature'],
  },
  oauth: { clusterWide: ['OAuthAccessToken', 'OAuthAuthorizeToken', 'OAuthClient', 'OAuthClientAuthorization'] },
  project: { clusterWide: ['Project', 'ProjectRequest'] },
  route: { namespaced: ['Route'] },
  security: { clusterWide: ['RangeAllocation'] },
  template: { namespaced: ['Template', 'TemplateInstance'], clusterWide: ['BrokerTemplateInstance'] },
  user: { clusterWide: ['Group', 'Identity', 'User', 'UserIdentityMapping'] },
};

export function isAggregated({ group, kind }: GroupKind): boolean {
  const kinds = group.endsWith(GROUP_SUFFIX) ? own(KINDS, group.slice(0, -GROUP_SUFFIX.length)) : undefined;
  return Object.values(kinds ?? {}).some((names) => names.includes(kind));
}

export function aggregatedKinds(openApi: JsonObject): KindDefinition[] {
  const resolve = referencesInto(openApi);
  const inline = createInliner('go-type', resolve);
  return Object.entries(KINDS).flatMap(([label, { namespaced = [], clusterWide = [] }]) =>
    [...namespaced, ...clusterWide].flatMap((kind): KindDefinition[] => {
      const definition = resolve(`#/definitions/com.github.openshift.api.${label}.v1.${kind}`);
      if (!definition) return [];
      const schema = { namespaced: namespaced.includes(kind), statusSubresource: true, openApi: inline(definition) };
      return [
        {
          group: label + GROUP_SUFFIX,
          kind,
          versions: new Map([['v1', { type: 'custom', tier: 'exact', aggregated: true, ...schema }]]),
        },
      ];
    }),
  );
}
