import { testRule } from '../../support/rule-tester.ts';

await testRule('credentials/missing-secrets', {
  example: [
    'warning credentials/missing-secrets install-config.yaml:7:18 credentialsMode is Manual, but no manifest supplies 6 Secrets: openshift-machine-api/aws-cloud-credentials, openshift-ingress-operator/cloud-credentials, openshift-image-registry/installer-cloud-credentials, openshift-cluster-csi-drivers/ebs-cloud-credentials, openshift-cloud-network-config-controller/cloud-credentials and openshift-cloud-credential-operator/cloud-credential-operator-iam-ro-creds. So no worker will be created, the router gets no DNS record, the registry gets no storage, the storage driver does not start, the network operator does not finish and the credential operator cannot check permissions.',
  ],
});
