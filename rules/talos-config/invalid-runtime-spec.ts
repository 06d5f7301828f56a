import { defineRule, describeType, type Field } from '../../src/rule-api/index.ts';
import { onMainValidation, patchedWith, TALOS_REFUSES, V1ALPHA1_SOURCE } from '../../src/rule-api/talos.ts';
import { isObject, type Json } from '../../src/rule-api/values.ts';

/** Each value stands for its type. */
const SPEC: Json = {
  ociVersion: '',
  hostname: '',
  domainname: '',
  annotations: {},
  hooks: {},
  root: { path: '', readonly: false },
  mounts: [{ destination: '', type: '', source: '', options: [''] }],
  process: {
    terminal: false,
    noNewPrivileges: false,
    cwd: '',
    apparmorProfile: '',
    oomScoreAdj: 0,
    args: [''],
    env: [''],
    user: { uid: 0, gid: 0, umask: 0, additionalGids: [0] },
    capabilities: { bounding: [''], effective: [''], inheritable: [''], permitted: [''], ambient: [''] },
    rlimits: [{ type: '', hard: 0, soft: 0 }],
  },
  linux: {
    cgroupsPath: '',
    sysctl: {},
    resources: {},
    seccomp: {},
    namespaces: [{}],
    devices: [{}],
    maskedPaths: [''],
    readonlyPaths: [''],
  },
};

export const invalidRuntimeSpec = defineRule({
  id: 'talos-config/invalid-runtime-spec',
  severity: 'error',
  summary: 'An override of the container runtime spec has the wrong type.',
  why: 'Talos reads the overrides as an OCI runtime spec. The parts that people override are checked here.',
  source: V1ALPHA1_SOURCE,
  effect: TALOS_REFUSES,
  help: 'Write the value as the OCI runtime specification has it.',
  examples: () =>
    patchedWith(
      (value) => `machine: {baseRuntimeSpecOverrides: {process: {rlimits: [{type: RLIMIT_NOFILE, hard: ${value}}]}}}`,
      '"1024"',
      '1024',
    ),
  check: onMainValidation(({ machine }) => {
    const check = (field: Field, shape: Json): void => {
      if (!field.isKnown || !field.exists) return;
      const [found, expected] = [describeType(field.value), describeType(shape)];
      if (found !== expected) field.refuse(`is ${found}, but must be ${expected}`);
      else if (Array.isArray(shape)) for (const item of field.knownItems) check(item, shape[0] ?? null);
      else if (isObject(shape)) for (const [key, inner] of Object.entries(shape)) check(field.get(key), inner);
    };
    check(machine.get('baseRuntimeSpecOverrides'), SPEC);
  }),
});
