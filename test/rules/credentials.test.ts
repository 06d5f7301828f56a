import { expect, test } from 'vitest';
import { installConfig } from '../../rules/examples.ts';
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

test('only warns in a source directory, to which the Secrets may yet be added', async () => {
  expect(await findingsOf(RULE, { 'install-config.yaml': installConfig(MANUAL) })).toMatchObject([
    { severity: 'warning', line: 7 },
  ]);
});
