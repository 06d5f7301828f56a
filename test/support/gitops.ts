import { toYaml } from '../../src/syntax/yaml/write.ts';
import { checkFiles } from './check.ts';

export const URL = 'https://git.example.com/ops/fleet.git';
export const CLONE = { '.git/config': '[remote "origin"]\n\turl = git@git.example.com:ops/fleet\n' };
export const HERE = { server: 'https://kubernetes.default.svc' };

export const object = (apiVersion, kind, metadata, rest) => `---\n${toYaml({ apiVersion, kind, metadata, ...rest })}`;

const argo = (kind, name, spec) => object('argoproj.io/v1alpha1', kind, { name, namespace: 'argocd' }, { spec });
const syncing = (name, source, spec) => ({
  project: 'shop',
  destination: { ...HERE, namespace: name },
  ...(source && { source: { repoURL: URL, ...source } }),
  ...spec,
});

export const application = (name, source, spec = {}) => argo('Application', name, syncing(name, source, spec));
export const project = (spec) =>
  argo('AppProject', 'shop', { sourceRepos: ['*'], destinations: [{ server: '*', namespace: '*' }], ...spec });
export const applicationSet = (generator, name, source, spec = {}) =>
  argo('ApplicationSet', 'all', {
    generators: [generator],
    template: { metadata: { name }, spec: syncing(name, source) },
    ...spec,
  });

const sourceRef = { kind: 'GitRepository', name: 'flux-system' };

export const flux = (name, path, spec = {}) =>
  object(
    'kustomize.toolkit.fluxcd.io/v1',
    'Kustomization',
    { name, namespace: 'flux-system' },
    { spec: { interval: '1h', prune: true, path, sourceRef, ...spec } },
  );
export const release = (name, chart, spec = {}) =>
  object(
    'helm.toolkit.fluxcd.io/v2',
    'HelmRelease',
    { name, namespace: 'flux-system' },
    { spec: { interval: '1h', chart: { spec: { sourceRef, ...chart } }, ...spec } },
  );

export const service = (name, port, type = 'NodePort') =>
  object('v1', 'Service', { name }, { spec: { type, ports: [{ port: 80, nodePort: port }] } });

export const CHART = {
  'chart/Chart.yaml': 'apiVersion: v2\nname: web\nversion: 1.0.0\n',
  'chart/values.yaml': 'service: {type: ClusterIP}\nports: [{port: 80}]\n',
  'chart/templates/web.yaml':
    'apiVersion: v1\nkind: Service\nmetadata:\n  name: {{ .Release.Name }}\nspec:\n  type: {{ .Values.service.type }}\n  ports:\n    {{- toYaml .Values.ports | nindent 4 }}\n',
};

/** Each error and warning as "severity rule file: the text of its line". */
export async function faultsIn(files, options = {}) {
  const { findings } = await checkFiles(files, options);
  return findings
    .filter(({ severity }) => severity !== 'note')
    .map(
      ({ severity, rule, file, line }) => `${severity} ${rule} ${file}: ${files[file].split('\n')[line - 1].trim()}`,
    );
}
