import { isObject, type Json } from '../../src/core/json.ts';
import type { Rule } from '../../src/core/rule.ts';
import { describeType } from '../../src/core/wording.ts';
import type { Field } from '../../src/sources/talos/config/field.ts';
import { jsonOf } from '../../src/sources/talos/config/node.ts';
import { patchedWith } from './examples.ts';
import { TALOS_REFUSES, V1ALPHA1_SOURCE, validatingMain } from './verdicts.ts';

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

export const invalidRuntimeSpec: Rule = {
  id: 'talos-config/invalid-runtime-spec',
  severity: 'error',
  summary: 'An override of the container runtime spec has the wrong type.',
  why: 'Talos reads the overrides as an OCI runtime spec. The parts that people override are checked here.',
  source: V1ALPHA1_SOURCE,
  effect: TALOS_REFUSES,
  help: 'Write the value as the OCI runtime specification has it.',
  examples: patchedWith(
    (value) => `machine: {baseRuntimeSpecOverrides: {process: {rlimits: [{type: RLIMIT_NOFILE, hard: ${value}}]}}}`,
    '"1024"',
    '1024',
  ),
  check: validatingMain(({ machine }, { refuse }) => {
    const check = (field: Field, shape: Json): void => {
      if (!field.isKnown || !field.exists) return;
      const [found, expected] = [describeType(jsonOf(field.node)), describeType(shape)];
      if (found !== expected) refuse(field, `is ${found}, but must be ${expected}`);
      else if (Array.isArray(shape)) for (const item of field.items) check(item, shape[0] ?? null);
      else if (isObject(shape)) for (const [key, inner] of Object.entries(shape)) check(field.at(key), inner);
    };
    check(machine.at('baseRuntimeSpecOverrides'), SPEC);
  }),
};
