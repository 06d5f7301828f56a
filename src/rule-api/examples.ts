// Builders that keep the rules' examples short.
export { widgetCrd, widgetWithCrd } from './example-builders/crds.ts';
export {
  agentHost,
  atTopLevel,
  bareMetalHost,
  CERTIFICATE,
  configOn,
  EXPIRED_CERTIFICATE,
  failureDomain,
  inAgentConfig,
  inNetworking,
  inPlatform,
  inPool,
  SSH_KEY,
  staticIp,
  TECH_PREVIEW,
  threeHosts,
} from './example-builders/install-config.ts';
export {
  configMap,
  generated,
  imageConfig,
  mirrorSet,
  namespace,
  object,
  performanceProfile,
  registryManifest,
  standIns,
  subscription,
  withExtra,
} from './example-builders/installs.ts';
export { installConfig, manifest, nodePortService, pod, service, sourceInstall } from './example-builders/manifests.ts';
export { ingressController, servedAt, workload } from './example-builders/workloads.ts';
