// Every check loads this file, so it only asks whether the rest of this folder is worth loading.

import type { CheckOptions } from '../../core/options.ts';
import { type ClusterInput, isInstall } from '../../model/cluster-input.ts';
import type { InputFile } from '../../syntax/input-file.ts';

/** A top-level `machine` or `cluster`, an apiVersion with no group, or a JSON patch of either section. */
const CONFIG_MARKS =
  /^\{? ?"?(?:machine|cluster)"?:|^apiVersion: ["']?v1alpha1\b|path"?: ["']?\/(?:machine|cluster)\//m;

const CLUSTER_API_MARKS =
  /apiVersion"?: ["']?[\w.]{0,40}(?:cluster\.x-k8s\.io|sidero\.dev)\/|cluster-api-control-plane-(?:provider-)?talos/;

export const mayBeConfig = ({ source: { path, text } }: InputFile): boolean =>
  CONFIG_MARKS.test(text) || (path.endsWith('.json') && text.includes('"v1alpha1"') && text.includes('"machine"'));

export const mentionsClusterApi = ({ source: { text } }: Pick<InputFile, 'source'>): boolean =>
  ['x-k8s.io', 'sidero', 'talos'].some((word) => text.includes(word)) && CLUSTER_API_MARKS.test(text);

export function holdsTalos({ layout, files, manifests }: ClusterInput, { talos, talosPatch }: CheckOptions): boolean {
  if (talos !== undefined || talosPatch?.length) return true;
  if (isInstall({ layout })) return false;
  const withObjects = new Set(manifests.filter(({ apiVersion }) => apiVersion !== 'v1alpha1').map(({ file }) => file));
  return files.some((file) => mentionsClusterApi(file) || (!withObjects.has(file) && mayBeConfig(file)));
}
