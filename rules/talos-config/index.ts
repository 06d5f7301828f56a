import type { Rule } from '../../src/rule-api/index.ts';
import { controlPlaneOnly } from './control-plane-only.ts';
import { discouraged } from './discouraged.ts';
import { exclusiveKeys } from './exclusive-keys.ts';
import { inlineManifestName } from './inline-manifest-name.ts';
import { invalidAddress } from './invalid-address.ts';
import { invalidBond } from './invalid-bond.ts';
import { invalidCni } from './invalid-cni.ts';
import { invalidComponent } from './invalid-component.ts';
import { invalidDestination } from './invalid-destination.ts';
import { invalidEncryption } from './invalid-encryption.ts';
import { invalidEndpoint } from './invalid-endpoint.ts';
import { invalidExpression } from './invalid-expression.ts';
import { invalidFirewallRule } from './invalid-firewall-rule.ts';
import { invalidHostname } from './invalid-hostname.ts';
import { invalidInstall } from './invalid-install.ts';
import { invalidInterface } from './invalid-interface.ts';
import { invalidLink } from './invalid-link.ts';
import { invalidNodeMetadata } from './invalid-node-metadata.ts';
import { invalidRegistry } from './invalid-registry.ts';
import { invalidRuntimeSpec } from './invalid-runtime-spec.ts';
import { invalidSetting } from './invalid-setting.ts';
import { invalidVolume } from './invalid-volume.ts';
import { invalidWireguard } from './invalid-wireguard.ts';
import { jsonPatchOnManyDocuments } from './json-patch-on-many-documents.ts';
import { missingAuthority } from './missing-authority.ts';
import { missingKey } from './missing-key.ts';
import { missingSection } from './missing-section.ts';
import { outOfRange } from './out-of-range.ts';
import { patchFails } from './patch-fails.ts';
import { repeatedDocument } from './repeated-document.ts';
import { repeatedKey } from './repeated-key.ts';
import { setTwice } from './set-twice.ts';
import { syntax } from './syntax.ts';
import { wrongType } from './type.ts';
import { unknownDocument } from './unknown-document.ts';
import { unknownKey } from './unknown-key.ts';
import { unmetPrerequisite } from './unmet-prerequisite.ts';

export const rules: readonly Rule[] = [
  syntax,
  unknownKey,
  repeatedKey,
  wrongType,
  unknownDocument,
  repeatedDocument,
  patchFails,
  jsonPatchOnManyDocuments,
  missingSection,
  invalidEndpoint,
  invalidSetting,
  invalidInstall,
  missingAuthority,
  controlPlaneOnly,
  invalidCni,
  inlineManifestName,
  unmetPrerequisite,
  invalidAddress,
  exclusiveKeys,
  invalidInterface,
  invalidBond,
  invalidWireguard,
  outOfRange,
  invalidComponent,
  invalidNodeMetadata,
  invalidDestination,
  invalidRegistry,
  missingKey,
  invalidLink,
  invalidHostname,
  invalidFirewallRule,
  invalidVolume,
  invalidEncryption,
  invalidExpression,
  setTwice,
  invalidRuntimeSpec,
  discouraged,
];
