// What Argo CD and Flux are told to deliver.
import { listAt, type Path, stringAt } from '../core/json.ts';
import type { Place } from '../core/rule.ts';
import type { Manifest } from '../syntax/manifests.ts';

export const APPLICATION = 'Application.argoproj.io';
export const APPLICATION_SET = 'ApplicationSet.argoproj.io';
export const FLUX_KUSTOMIZATION = 'Kustomization.kustomize.toolkit.fluxcd.io';
export const HELM_RELEASE = 'HelmRelease.helm.toolkit.fluxcd.io';

/** A path of this repository that is named, and is not there. */
export interface MissingPath extends Place {
  written: string;
  noun: 'folder' | 'file';
  /** The path that it is probably a slip for. */
  meant?: string;
  /** Whether the controller may read other files than these: another repository, revision or submodule. */
  doubtful: boolean;
}

/** An Application, or a Flux Kustomization or HelmRelease. One that a set generates is located in the set's template. */
export interface Delivery {
  by: Manifest;
  /** Whether `by` is seen as its controller gets it. */
  isFinal: boolean;
  /** Whether a person or an installer applies it, and not another delivery. */
  isFirst: boolean;
  /** What it applies, as far as that comes from this repository. */
  objects: readonly Manifest[];
  missing: readonly MissingPath[];
}

/** The deliveries that the controllers of one cluster make. */
export interface GitOps {
  deliveries: readonly Delivery[];
  /** The objects of Argo CD and Flux in that cluster, and those in any. */
  objects: readonly Manifest[];
  allObjects: readonly Manifest[];
  /** Those of the whole repository as their files have them, delivered or not. */
  written: readonly Manifest[];
  /** Whether all that may bring more of them was read. */
  isComplete: boolean;
}

export const isOfController = ({ group }: Manifest): boolean =>
  group === 'argoproj.io' || group.endsWith('.toolkit.fluxcd.io');

export const HOOK = 'argocd.argoproj.io/hook';
export const SYNC_WAVE = 'argocd.argoproj.io/sync-wave';
export const HELM_HOOK = 'helm.sh/hook';

export const annotationOf = ({ value }: Manifest, key: string): string | undefined =>
  stringAt(value, 'metadata', 'annotations', key);

/** Whether it tells Argo CD when to apply it. */
export const hasSyncOrder = (object: Manifest): boolean =>
  (annotationOf(object, HOOK) ??
    annotationOf(object, SYNC_WAVE) ??
    (object.delivery && annotationOf(object, HELM_HOOK))) !== undefined;

/** What Argo CD calls the cluster that it runs in. */
export const IN_CLUSTER = { server: 'https://kubernetes.default.svc', name: 'in-cluster' } as const;

/** Where an Application has its sources. One without a repository is a patch. */
export function sourcePathsOf({ value }: Manifest): Path[] {
  const several = listAt(value, 'spec', 'sources').map((_, index) => ['spec', 'sources', index]);
  return (several.length > 0 ? several : [['spec', 'source']]).filter((path) => stringAt(value, ...path, 'repoURL'));
}
