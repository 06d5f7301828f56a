// What helm is told of the cluster, since charts choose their API versions by it.

import { embeddedKubernetesOf, isIn, type Release } from '../../core/releases.ts';
import { payloadKind, payloadKindNames } from '../../model/facts/payload-kinds.ts';
import { apiLivesByKind } from '../../schema/builtin/api-history.ts';

/** What a default install serves, in the version to prefer. */
function openShiftKinds(release: Release): { apiVersion: string; kind: string }[] {
  return payloadKindNames().flatMap((name) => {
    const [kind, group] = [name.slice(0, name.indexOf('.')), name.slice(name.indexOf('.') + 1)];
    const {
      preview,
      networkSetting,
      plugin = 'OVNKubernetes',
      versions = [],
      ...range
    } = payloadKind({ group, kind }) ?? {};
    const isDefault = !preview && !networkSetting && plugin === 'OVNKubernetes' && isIn(release, range);
    return isDefault ? [{ apiVersion: `${group}/${versions[0]}`, kind }] : [];
  });
}

/** Each as `group/version` and as `group/version/Kind`: helm by itself knows only some, in the first form. */
export function apiVersionsOf(release: Release): string[] {
  const kubernetes = embeddedKubernetesOf(release);
  const builtin = [...apiLivesByKind().values()]
    .flat()
    .filter((life) => isIn(kubernetes, life) && !/\/v\d+(?:alpha|beta)/.test(life.apiVersion));
  const all = [...builtin, ...(release.distribution === 'kubernetes' ? [] : openShiftKinds(release))];
  return [...new Set(all.flatMap(({ apiVersion, kind }) => [apiVersion, `${apiVersion}/${kind}`]))];
}
