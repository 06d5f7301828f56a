// What a cluster holds, and what is worked out from it.
export { isFromHub, isInstall } from '../model/cluster-input.ts';
export {
  type Capability,
  capabilitySetsIn,
  hasCapability,
  previewCapabilitiesIn,
} from '../model/facts/capabilities.ts';
export { type ZonedCloud, zonesInsteadOf } from '../model/facts/cloud-zones.ts';
export { type Component, hasManualCredentials, missingComponentSecrets } from '../model/facts/credentials.ts';
export { generatedFilesOf, isWrittenEmptyByInstaller } from '../model/facts/generated-files.ts';
export { type PayloadKind, payloadKindNames, versionsIn } from '../model/facts/payload-kinds.ts';
export { payloadNamespace } from '../model/facts/payload-namespaces.ts';
export { REFUSED_UNLESS_CLUSTER } from '../model/facts/singletons.ts';
export {
  APPLICATION,
  APPLICATION_SET,
  annotationOf,
  type Delivery,
  FLUX_KUSTOMIZATION,
  type GitOps,
  HELM_HOOK,
  HOOK,
  IN_CLUSTER,
  SYNC_WAVE,
  sourcePathsOf,
} from '../model/gitops.ts';
export { matchesGlob } from '../model/globs.ts';
export {
  CLUSTER_CONFIG,
  CLUSTER_MANIFESTS,
  INSTALL_CONFIG,
  isTakenByInstaller,
  LEFT_BY_INSTALLER,
  looksLikeInstallConfig,
  SIGNING_KEY,
  STATE_FILE,
} from '../model/install-directory.ts';
export { type Labels, labelsAt, meets, type Requirement, requirementsOf } from '../model/label-selectors.ts';
export type { ReadableObject } from '../model/readable-object.ts';
export type { RenderFault } from '../model/rendering.ts';
export { resourcesOf, servicesOf } from '../model/resources.ts';
export { isEncrypted } from '../model/sops.ts';
export { policyVerdicts } from '../model/views/admission-policies.ts';
export { backendsOf, declaredPorts } from '../model/views/backends.ts';
export { isForOpenShift, namedRelease } from '../model/views/distribution.ts';
export { DOWNLOAD_SIZE, downloadSizeOf, usesBandwidth } from '../model/views/download-size.ts';
export { accountNameOf, listsOrStar, ownAccounts } from '../model/views/grants.ts';
export { registryConfig } from '../model/views/image-registry.ts';
export {
  anchorOf,
  baseNameOf,
  bootstrapsInPlace,
  createdDocuments,
  installResources,
  isAgentInstall,
  isEmpty,
  KUSTOMIZE_GROUP,
  nameIn,
  travellingFiles,
  whyLost,
} from '../model/views/install-files.ts';
export { aWorkloadMayCreate, isNamespaced, type KindOrigin, usedKinds } from '../model/views/kind-origins.ts';
export { type KindSlip, kindSlips } from '../model/views/kind-slips.ts';
export {
  BUILT_IN_POOLS,
  holdsCustomPools,
  isInPool,
  knowsAllPools,
  labelsOf,
  machineObjects,
  poolTakes,
  ROLE_LABEL,
  renderedConfigs,
} from '../model/views/machine-configs.ts';
export {
  isRenderedProfile,
  POOL_LABEL,
  POOL_SELECTOR,
  type Pool,
  performanceProfiles,
  poolsOfProfile,
  poolsSelectedBy,
} from '../model/views/machine-pools.ts';
export { CONTENT_SOURCE_POLICY, type MirrorEntry, mirrorEntries } from '../model/views/mirrors.ts';
export { type MonitoringConfig, monitoringConfigs } from '../model/views/monitoring.ts';
export { ownNamespaces } from '../model/views/namespaces.ts';
export {
  fixedNodePorts,
  freeNodePort,
  freeNodePorts,
  isWithin,
  loneNodePorts,
  NODE_PORTS,
  nodePortClashes,
  STATIC_BAND,
} from '../model/views/node-ports.ts';
export {
  countOf,
  isLabelUnknown,
  MASTER_TAINT,
  type NodeGroup,
  nodeGroups,
  roleLabel,
  type Taint,
} from '../model/views/nodes.ts';
export {
  awaitsApproval,
  DEFAULT_CATALOGS,
  GLOBAL_CATALOG_NAMESPACE,
  installingSubscriptions,
  modesNeeded,
  olmObjects,
  operatorGroups,
  operators,
  SHIPPED_GROUPS,
  whyCatalogIsOff,
} from '../model/views/olm.ts';
export { versionsOnTheWayOut } from '../model/views/outgoing-versions.ts';
export { asOwnTemplate } from '../model/views/own-templates.ts';
export { ownWorkloads, placedAt } from '../model/views/own-workloads.ts';
export { absenceOf } from '../model/views/payload.ts';
export { groupsTaking, obstacleOn, tolerates, type Workload } from '../model/views/placement.ts';
export { placements } from '../model/views/placements.ts';
export { isThirdParty, podNetwork } from '../model/views/pod-network.ts';
export {
  containersIn,
  fieldOfPod,
  type PodContainer,
  type PodTemplate,
  podContainers,
  podTemplates,
} from '../model/views/pods.ts';
export {
  handlerOf,
  isProbed,
  type KillingProbe,
  killingProbe,
  missingPortOf,
  PROBE_FIELDS,
  waitsForServer,
} from '../model/views/probes.ts';
export {
  constraintNamed,
  DEFAULT_CONSTRAINT,
  SHIPPED_CONSTRAINTS,
  usableConstraints,
} from '../model/views/security-constraints.ts';
export { mayBeServed, type Unserved, unservedResources, versionsBeyondPins } from '../model/views/served-versions.ts';
export { type StartCommands, startCommands } from '../model/views/start-commands.ts';
export { uncheckedResources } from '../model/views/unchecked.ts';
export {
  blocksOwnBackend,
  type ClosedWebhook,
  closedWebhooks,
  coversCreationOf,
  coversNamespace,
  namedLabels,
} from '../model/views/webhooks.ts';
export {
  mastersSchedulable,
  type Provisioning,
  provisioningOf,
  workerCounts,
  workerTotal,
} from '../model/views/workers.ts';
export { workloads } from '../model/views/workloads.ts';
export { admit } from '../schema/admission.ts';
export { type Decoded, isDecodingFault } from '../schema/builtin/decode.ts';
export { GATED_FIELDS, hasFeature, isOn } from '../schema/builtin/feature-gates.ts';
export { typeOf } from '../schema/cel/check.ts';
export { type Compiled, compile } from '../schema/cel/compile.ts';
export { leastCost, mostInRequest } from '../schema/cel/cost.ts';
export { CompileError, Unsupported } from '../schema/cel/errors.ts';
export { followFieldPath } from '../schema/cel/field-path.ts';
export { asResource, typeOfSchema } from '../schema/cel/schema-view.ts';
export { type Expression, parse } from '../schema/cel/syntax.ts';
export { BOOL, type CelType, DYN, STRING, typeText } from '../schema/cel/types.ts';
export { objectBudget, RuleRunner } from '../schema/cel/validations.ts';
export { childrenOf, JUNCTORS, rootNodesOf, type SchemaNode } from '../schema/custom/definition.ts';
export { isEmbeddedResource, isIntOrString, type OpenApiSchema, propertiesOf } from '../schema/custom/openapi.ts';
export { Outline, outlineOf } from '../schema/custom/outline.ts';
export { isRe2Pattern } from '../schema/custom/patterns.ts';
export { OBJECT_FIELDS, Pruner } from '../schema/custom/prune.ts';
export { validate } from '../schema/custom/validate.ts';
export { isPinnedKind } from '../schema/exact/pinned-kinds.ts';
export { type FaultOf, type SchemaFault, TYPE_WORDS, type TypeFault } from '../schema/fault.ts';
export type { InputFile } from '../syntax/input-file.ts';
export { ENCRYPTED } from '../syntax/input-file.ts';
export { groupKindOf, type Manifest, manifestsOf, nameOf, objectKey } from '../syntax/manifests.ts';
export { isLeftOut, NO_PARSER } from '../syntax/unparsed.ts';
export type { YamlDocument } from '../syntax/yaml/documents.ts';
export { isBase64, resolvePlain } from '../syntax/yaml/scalars.ts';
