import { stringAt } from '../../core/json.ts';
import { FLUX_KUSTOMIZATION, HELM_RELEASE } from '../../model/gitops.ts';
import type { Controller } from '../gitops/controller.ts';
import { installRelease } from './helm-release.ts';
import { applyKustomization } from './kustomization.ts';
import { sourceOf } from './sources.ts';

export const flux: Controller = {
  ordersIn(object) {
    // What names no source is a patch.
    const isOrder = stringAt(object.value, 'spec', 'sourceRef', 'name') !== undefined;
    return object.groupKind === HELM_RELEASE || (object.groupKind === FLUX_KUSTOMIZATION && isOrder) ? [object] : [];
  },
  pathsOf(by, surroundings) {
    const source = sourceOf(by, surroundings);
    return source ? [source] : [];
  },
  destinationOf({ value, namespace }) {
    const name = ['secretRef', 'configMapRef'].flatMap(
      (key) => stringAt(value, 'spec', 'kubeConfig', key, 'name') ?? [],
    );
    return { cluster: name.length > 0 ? `kubeconfig ${namespace}/${name}` : undefined };
  },
  deliver: (order, surroundings) =>
    (order.by.groupKind === HELM_RELEASE ? installRelease : applyKustomization)(order, surroundings),
};
