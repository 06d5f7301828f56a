import { stringAt } from '../../core/json.ts';
import { APPLICATION, APPLICATION_SET, IN_CLUSTER, sourcePathsOf } from '../../model/gitops.ts';
import type { Controller } from '../gitops/controller.ts';
import { isMainLine, isOpen } from '../gitops/repository.ts';
import { syncApplication } from './application.ts';
import { applicationsOf } from './application-set.ts';
import { originAt } from './origin.ts';

export const argo: Controller = {
  ordersIn(object, surroundings) {
    if (object.groupKind === APPLICATION_SET) return applicationsOf(object, surroundings);
    return object.groupKind === APPLICATION && sourcePathsOf(object).length > 0 ? [object] : [];
  },
  pathsOf: (by) =>
    sourcePathsOf(by).flatMap((at) => {
      const path = stringAt(by.value, ...at, 'path');
      return path === undefined ? [] : [{ origin: originAt(by, at), path }];
    }),
  destinationOf(by) {
    const [server, name] = ['server', 'name'].map((key) => stringAt(by.value, 'spec', 'destination', key));
    const destination = (server || name || '').replace(/(?:\.cluster\.local)?(?::443)?\/?$/, '');
    // Another revision has other files than these, and a destination that is not filled in may be any.
    const isPinned = sourcePathsOf(by).some(
      (at) => stringAt(by.value, ...at, 'path') && !isMainLine(originAt(by, at).revision),
    );
    const revision = isPinned
      ? sourcePathsOf(by)
          .map((at) => originAt(by, at).revision)
          .join()
      : undefined;
    if (destination === '' || isOpen(destination)) return { cluster: `${by.file.source.path} ${by.name}` };
    return {
      cluster: destination === IN_CLUSTER.server || destination === IN_CLUSTER.name ? undefined : destination,
      revision,
    };
  },
  deliver: syncApplication,
};
