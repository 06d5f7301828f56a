import { manifest } from '../../../src/rule-api/examples.ts';
import type { Example, Examples } from '../../../src/rule-api/index.ts';

export const contrast = (build: (part: string) => Example, failing: string, passing: string): Examples => ({
  failing: build(failing),
  passing: build(passing),
});

/** `group` goes on with `.openshift.io`. */
export const clusterWide = (group: string, kind: string, body: string, name = 'cluster'): string =>
  `apiVersion: ${group}.openshift.io/v1\nkind: ${kind}\nmetadata: {name: ${name}}\n${body}\n`;

export const config = (kind: string, spec: string): string => clusterWide('config', kind, `spec: {${spec}}`);

export const namespaced = (group: string, kind: string, spec: string, name?: string): string =>
  manifest(`${group}.openshift.io/v1`, kind, `spec: {${spec}}`, name);

export const route = (spec: string, name?: string): string =>
  namespaced('route', 'Route', `to: {name: web}, ${spec}`, name);

export const buildConfig = (spec: string): string => namespaced('build', 'BuildConfig', spec);

export const dockerBuild = (spec: string): string =>
  buildConfig(`source: {dockerfile: FROM scratch}, strategy: {type: Docker}, ${spec}`);

export const deploymentConfig = (spec: string, podSpec = 'containers: [{name: web, image: web}]'): string =>
  namespaced('apps', 'DeploymentConfig', `${spec}, template: {metadata: {labels: {app: web}}, spec: {${podSpec}}}`);

export const machine = (kind: string, fields: string): string =>
  manifest('machine.openshift.io/v1beta1', 'Machine', `spec: {providerSpec: {value: {kind: ${kind}, ${fields}}}}`);
