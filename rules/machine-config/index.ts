import type { Rule } from '../../src/rule-api/index.ts';
import { fileMode } from './file-mode.ts';
import { ignitionType } from './ignition-type.ts';
import { ignitionUnknownField } from './ignition-unknown-field.ts';
import { ignitionVersion } from './ignition-version.ts';
import { inNoPool } from './in-no-pool.ts';
import { invalidContents } from './invalid-contents.ts';
import { invalidPath } from './invalid-path.ts';
import { invalidUnit } from './invalid-unit.ts';
import { kernelType } from './kernel-type.ts';
import { mountUnitName } from './mount-unit-name.ts';
import { onlyAtInstall } from './only-at-install.ts';
import { poolWithoutBase } from './pool-without-base.ts';
import { readOnlyPath } from './read-only-path.ts';
import { refusedKubeletSetting } from './refused-kubelet-setting.ts';
import { refusedRuntimeSetting } from './refused-runtime-setting.ts';
import { repeatedEntry } from './repeated-entry.ts';
import { scriptNotExecutable } from './script-not-executable.ts';
import { secondConfigForPool } from './second-config-for-pool.ts';
import { selectsNoPool } from './selects-no-pool.ts';
import { unitNeverStarts } from './unit-never-starts.ts';
import { unknownExtension } from './unknown-extension.ts';
import { unverifiableFile } from './unverifiable-file.ts';

export const rules: readonly Rule[] = [
  fileMode,
  ignitionType,
  ignitionUnknownField,
  ignitionVersion,
  inNoPool,
  invalidContents,
  invalidPath,
  invalidUnit,
  kernelType,
  mountUnitName,
  onlyAtInstall,
  poolWithoutBase,
  readOnlyPath,
  refusedKubeletSetting,
  refusedRuntimeSetting,
  repeatedEntry,
  scriptNotExecutable,
  secondConfigForPool,
  selectsNoPool,
  unitNeverStarts,
  unknownExtension,
  unverifiableFile,
];
