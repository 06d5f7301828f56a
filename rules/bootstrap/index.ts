import type { Rule } from '../../src/rule-api/index.ts';
import { agentRefusesFile } from './agent-refuses-file.ts';
import { clusterConfigMissing } from './cluster-config-missing.ts';
import { contradictingEdit } from './contradicting-edit.ts';
import { credentialsModeConflict } from './credentials-mode-conflict.ts';
import { duplicateObject } from './duplicate-object.ts';
import { emptyFile } from './empty-file.ts';
import { extrasNeedAStep } from './extras-need-a-step.ts';
import { flowStyleFile } from './flow-style-file.ts';
import { folderNamedAsManifest } from './folder-named-as-manifest.ts';
import { generatedFileMissing } from './generated-file-missing.ts';
import { ignoredFile } from './ignored-file.ts';
import { installConfigDiscardsEdits } from './install-config-discards-edits.ts';
import { invalidRegistries } from './invalid-registries.ts';
import { kindAwaitsOperator } from './kind-awaits-operator.ts';
import { kindNeverServed } from './kind-never-served.ts';
import { kustomization } from './kustomization.ts';
import { list } from './list.ts';
import { misnamedSingleton } from './misnamed-singleton.ts';
import { missingName } from './missing-name.ts';
import { missingNamespace } from './missing-namespace.ts';
import { missingReference } from './missing-reference.ts';
import { monitoringConfig } from './monitoring-config.ts';
import { namespaceNeverCreated } from './namespace-never-created.ts';
import { noStorage } from './no-storage.ts';
import { overrideRepeatsManifest } from './override-repeats-manifest.ts';
import { overwrittenFile } from './overwritten-file.ts';
import { profileWithoutPool } from './profile-without-pool.ts';
import { releaseRegistryNotAllowed } from './release-registry-not-allowed.ts';
import { replacesRenderedObject } from './replaces-rendered-object.ts';
import { secondDocument } from './second-document.ts';
import { statusRefused } from './status-refused.ts';

export const rules: readonly Rule[] = [
  agentRefusesFile,
  clusterConfigMissing,
  contradictingEdit,
  credentialsModeConflict,
  duplicateObject,
  emptyFile,
  extrasNeedAStep,
  flowStyleFile,
  folderNamedAsManifest,
  generatedFileMissing,
  ignoredFile,
  installConfigDiscardsEdits,
  invalidRegistries,
  kindAwaitsOperator,
  kindNeverServed,
  kustomization,
  list,
  misnamedSingleton,
  missingName,
  missingNamespace,
  missingReference,
  monitoringConfig,
  namespaceNeverCreated,
  noStorage,
  overrideRepeatsManifest,
  overwrittenFile,
  profileWithoutPool,
  releaseRegistryNotAllowed,
  replacesRenderedObject,
  secondDocument,
  statusRefused,
];
