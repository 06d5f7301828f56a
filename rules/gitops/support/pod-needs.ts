import { EACH, type Json, listAt, type Path, stringAt, valueAt } from '../../../src/rule-api/values.ts';

export interface Need {
  kind: string;
  name: string;
  /** From the pod's spec. */
  path: Path;
}

const inContainers = (place: string): string[] => [`initContainers.*.${place}`, `containers.*.${place}`];

/** Where a pod names what it cannot be created or started without. */
const PLACES: Readonly<Record<string, readonly string[]>> = {
  ServiceAccount: ['serviceAccountName'],
  PriorityClass: ['priorityClassName'],
  PersistentVolumeClaim: ['volumes.*.persistentVolumeClaim.claimName'],
  ConfigMap: [
    'volumes.*.configMap.name',
    'volumes.*.projected.sources.*.configMap.name',
    ...['envFrom.*.configMapRef.name', 'env.*.valueFrom.configMapKeyRef.name'].flatMap(inContainers),
  ],
  Secret: [
    'volumes.*.secret.secretName',
    'volumes.*.projected.sources.*.secret.name',
    ...['envFrom.*.secretRef.name', 'env.*.valueFrom.secretKeyRef.name'].flatMap(inContainers),
  ],
};

const pathsAt = (spec: Json, place: string): Path[] =>
  place
    .split('.')
    .reduce<Path[]>(
      (paths, step) =>
        paths.flatMap((path) =>
          (step === EACH ? [...listAt(spec, ...path).keys()] : [step]).map((next) => [...path, next]),
        ),
      [[]],
    );

export const needsOf = (spec: Json): Need[] =>
  Object.entries(PLACES).flatMap(([kind, places]) =>
    places
      .flatMap((place) => pathsAt(spec, place))
      .flatMap((path) => {
        const name = stringAt(spec, ...path);
        const isGiven =
          valueAt(spec, ...path.slice(0, -1), 'optional') === true || (kind === 'ServiceAccount' && name === 'default');
        return name && !isGiven ? [{ kind, name, path }] : [];
      }),
  );
