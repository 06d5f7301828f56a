import { object } from '../../../src/rule-api/examples.ts';
import type { Example } from '../../../src/rule-api/index.ts';
import { POOL_LABEL } from '../../../src/rule-api/views.ts';

const API = 'machineconfiguration.openshift.io/v1';

export const machineConfig = (spec: string, role = 'worker'): string =>
  object(
    API,
    'MachineConfig',
    `name: 99-demo, labels: {machineconfiguration.openshift.io/role: ${role}}`,
    `spec:\n  ${spec}`,
  );

export const ignition = (section: string, version = '3.2.0'): string =>
  machineConfig(`config:\n    ignition: {version: ${version}}\n    ${section}`);

export const withFile = (fields: string): string => ignition(`storage:\n      files:\n      - {${fields}}`);

export const withUnit = (fields: string): string => ignition(`systemd:\n      units:\n      - {${fields}}`);

export const pool = (roles: string): string =>
  object(
    API,
    'MachineConfigPool',
    'name: infra',
    `spec:\n  machineConfigSelector:\n    matchExpressions: [{key: machineconfiguration.openshift.io/role, operator: In, values: [${roles}]}]`,
  );

type Choices = Partial<Record<'name' | 'label' | 'spec', string>>;

const forPool =
  (kind: string, field: string) =>
  (settings: string, { name = 'demo', label = `${POOL_LABEL}/worker: ""`, spec = '' }: Choices = {}): string =>
    object(
      API,
      kind,
      `name: ${name}`,
      `spec:\n  machineConfigPoolSelector: {matchLabels: {${label}}}\n  ${field}: {${settings}}${spec && `\n  ${spec}`}`,
    );

export const kubeletConfig = forPool('KubeletConfig', 'kubeletConfig');

export const runtimeConfig = forPool('ContainerRuntimeConfig', 'containerRuntimeConfig');

export const withStorage = (list: string, entry: string, version = '3.4.0'): string =>
  ignition(`storage:\n      ${list}:\n      - {${entry}}`, version);

export const ignitionFile = (sections: object, version = '3.4.0'): Example => ({
  files: { 'node.ign': `${JSON.stringify({ ignition: { version }, ...sections })}\n` },
});

export const butaneFile = (sections: string, variant = 'fcos', version = '1.6.0'): Example => ({
  files: { 'node.bu': `variant: ${variant}\nversion: ${version}\n${sections}\n` },
});
