import { describe, expect, test } from 'vitest';
import { registryManifest } from '../../src/rule-api/example-builders/installs.ts';
import { installConfig } from '../../src/rule-api/example-builders/manifests.ts';
import { ingressController } from '../../src/rule-api/example-builders/workloads.ts';
import { findingsOf } from '../support/check.ts';
import { generatedInstall, machineSet } from '../support/installs.ts';

const RULE = 'credentials/missing-secrets';
const MANUAL = 'credentialsMode: Manual';
const namesIn = ({ message }) => message.match(/openshift-[a-z-]+\/[a-z-]+/g);
const secrets = (names) =>
  Object.fromEntries(
    names.map((name, index) => [
      `manifests/secret-${index}.yaml`,
      `apiVersion: v1\nkind: Secret\nmetadata: {namespace: ${name.replace('/', ', name: ')}}\n`,
    ]),
  );

test.each([
  ['aws: {}', MANUAL, 6, 'openshift-machine-api/aws-cloud-credentials'],
  ['azure: {}', MANUAL, 7, 'openshift-cluster-csi-drivers/azure-file-credentials'],
  ['azure: {cloudName: AzureStackCloud}', '', 5, 'openshift-cloud-controller-manager/azure-cloud-credentials'],
  ['gcp: {}', MANUAL, 7, 'openshift-cloud-controller-manager/gcp-ccm-cloud-credentials'],
  ['ibmcloud: {}', MANUAL, 5, 'openshift-machine-api/ibmcloud-credentials'],
  ['powervs: {}', '', 5, 'openshift-cluster-csi-drivers/ibm-powervs-cloud-credentials'],
  ['nutanix: {}', '', 2, 'openshift-machine-api/nutanix-credentials'],
])('names each Secret on %s, and is content once they are there', async (platform, fields, count, oneOfThem) => {
  const workers = { 'openshift/workers.yaml': machineSet(2) };
  const [finding] = await findingsOf(RULE, generatedInstall({ platform, fields, files: workers }));
  expect(finding).toMatchObject({
    severity: 'error',
    file: 'manifests/cluster-config.yaml',
    message: expect.stringContaining('no worker will be created'),
  });
  expect(namesIn(finding)).toHaveLength(count);
  expect(namesIn(finding)).toContain(oneOfThem);
  expect(
    await findingsOf(RULE, generatedInstall({ platform, fields, files: { ...workers, ...secrets(namesIn(finding)) } })),
  ).toEqual([]);
});

test('asks nothing for a capability that is off', async () => {
  const fields = `${MANUAL}\ncapabilities: {baselineCapabilitySet: None, additionalEnabledCapabilities: [Ingress]}`;
  const [finding] = await findingsOf(RULE, generatedInstall({ fields }));
  expect(namesIn(finding)).toEqual([
    'openshift-ingress-operator/cloud-credentials',
    'openshift-cloud-network-config-controller/cloud-credentials',
  ]);
  expect(finding.message).not.toContain('worker');
});

const REGISTRY = 'openshift-image-registry/installer-cloud-credentials';
const INGRESS = 'openshift-ingress-operator/cloud-credentials';
const published = (strategy) => ingressController(`endpointPublishingStrategy: {${strategy}}`);
const [OVERRIDE] = Object.values(secrets(['openshift-image-registry/image-registry-private-configuration-user']));

test.each([
  [REGISTRY, registryManifest('managementState: Removed'), false],
  [REGISTRY, registryManifest('managementState: Managed, storage: {managementState: Managed, pvc: {}}'), false],
  [REGISTRY, registryManifest('managementState: Managed, storage: {s3: {}}'), true],
  [REGISTRY, OVERRIDE, false],
  [INGRESS, published('type: HostNetwork'), false],
  [INGRESS, published('type: LoadBalancerService, loadBalancer: {dnsManagementPolicy: Unmanaged}'), false],
  [INGRESS, published('type: LoadBalancerService, loadBalancer: {scope: Internal}'), true],
])('asks for %s only where it is read, case %#', async (name, text, isRead) => {
  const [finding] = await findingsOf(RULE, generatedInstall({ fields: MANUAL, files: { 'manifests/a.yaml': text } }));
  expect(namesIn(finding).includes(name)).toBe(isRead);
});

test('only warns in a source directory, to which the Secrets may yet be added', async () => {
  expect(await findingsOf(RULE, { 'install-config.yaml': installConfig(MANUAL) })).toMatchObject([
    { severity: 'warning', line: 7 },
  ]);
});

describe('credentials that rest on tokens', () => {
  const KEY = { 'tls/bound-service-account-signing-key.key': 'key' };
  const issuer = (url) => ({
    'manifests/authentication.yaml': `apiVersion: config.openshift.io/v1\nkind: Authentication\nmetadata: {name: cluster}\nspec: {serviceAccountIssuer: "${url}"}\n`,
  });
  const ISSUER = issuer('https://issuer.example.com');
  const ROLE = `stringData: {credentials: "[default]\\nrole_arn = a\\nweb_identity_token_file = /token"}`;
  const check = (body, files = {}, fields = MANUAL) => {
    const secret = `apiVersion: v1\nkind: Secret\nmetadata: {name: a, namespace: openshift-machine-api}\n${body}\n`;
    const install = generatedInstall({ fields, files: { 'manifests/secret.yaml': secret, ...files } });
    return findingsOf('credentials/untrusted-tokens', install);
  };

  test.each([
    ['AWS', ROLE],
    ['Azure', 'stringData: {azure_client_id: a, azure_federated_token_file: /token}'],
    ['GCP', `data: {service_account.json: ${btoa('{"type": "external_account"}')}}`],
  ])('need the signing key and the issuer on %s', async (_, body) => {
    expect(await check(body)).toMatchObject([
      { severity: 'warning', outcome: 'late', line: 4, message: expect.stringMatching(/key is missing and no Auth/) },
    ]);
    expect(await check(body, { ...KEY, ...ISSUER })).toEqual([]);
  });

  test('are told which of the two they lack', async () => {
    expect(await check(ROLE, ISSUER)).toMatchObject([{ message: expect.stringMatching(/key is missing\.$/) }]);
    expect(await check(ROLE, { ...KEY, ...issuer('') })).toMatchObject([
      { message: expect.stringContaining('but no Authentication') },
    ]);
  });

  test('are not long-lived keys, nor anything where the cluster mints its own', async () => {
    expect(await check('stringData: {credentials: "aws_access_key_id = a"}')).toEqual([]);
    expect(await check(`stringData: {service_account.json: '{"type": "service_account"}'}`)).toEqual([]);
    expect(await check(ROLE, {}, '')).toEqual([]);
  });
});
