import type { Rule } from '../../src/rule-api/index.ts';
import { danglingReference } from './dangling-reference.ts';
import { evenControlPlane } from './even-control-plane.ts';
import { mirrorWithoutScheme } from './mirror-without-scheme.ts';
import { missingToken } from './missing-token.ts';
import { noCni } from './no-cni.ts';
import { noServerSource } from './no-server-source.ts';
import { noWorkers } from './no-workers.ts';
import { oldControlPlaneProvider } from './old-control-plane-provider.ts';
import { overlappingSubnets } from './overlapping-subnets.ts';
import { partlyChecked } from './partly-checked.ts';
import { plainHttpEndpoint } from './plain-http-endpoint.ts';
import { proxiedEndpoint } from './proxied-endpoint.ts';
import { schedulingOverridden } from './scheduling-overridden.ts';
import { tooFewServers } from './too-few-servers.ts';
import { unreadableInlineManifest } from './unreadable-inline-manifest.ts';
import { unsupportedKubernetes } from './unsupported-kubernetes.ts';
import { unusableBootstrapConfig } from './unusable-bootstrap-config.ts';
import { unusableSubnet } from './unusable-subnet.ts';
import { unusedMirror } from './unused-mirror.ts';

export const rules: readonly Rule[] = [
  noWorkers,
  schedulingOverridden,
  evenControlPlane,
  danglingReference,
  noServerSource,
  tooFewServers,
  unusableBootstrapConfig,
  oldControlPlaneProvider,
  unusableSubnet,
  overlappingSubnets,
  proxiedEndpoint,
  unusedMirror,
  mirrorWithoutScheme,
  unsupportedKubernetes,
  plainHttpEndpoint,
  missingToken,
  noCni,
  unreadableInlineManifest,
  partlyChecked,
];
