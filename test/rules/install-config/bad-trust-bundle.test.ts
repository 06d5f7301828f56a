import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-trust-bundle', {
  example: ['error install-config/bad-trust-bundle install-config.yaml:6:1 additionalTrustBundle holds no PEM block.'],
  invalid: [
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {aws: {region: eu-west-1}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
additionalTrustBundle: |
  -----BEGIN CERTIFICATE-----
  AAABHzCBxwIUEpiecsXPGAtq5RIql1j+xr1kmxIwCgYIKoZIzj0EAwIwEjEQMA4G
  A1UEAwwHRXhhbXBsZTAgFw0yNjEyMjUwNjE4MjBaGA8yMTI2MTIwMTA2MTgyMFow
  EjEQMA4GA1UEAwwHRXhhbXBsZTBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABEeq
  iOaCkyNfg2XgmIDp9Co5P3/jBr4ZJx7mk6WHQn2qPfVUyYqvEyrvaHLQ2vECyIMS
  DuqOfnBC8N/XM4ATircwCgYIKoZIzj0EAwIDRwAwRAIgJFGoDARs6JjwDwPmEhvC
  EoqjjztX2EEm9VYALFl8oSACIH85GVOIzShqnlSSE8HkJn+EWJCRK2PKum7n4oof
  TKq+
  -----END CERTIFICATE-----
`,
        },
      },
      'error install-config/bad-trust-bundle install-config.yaml:6:1 additionalTrustBundle has no X.509 certificate in its block 1.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {aws: {region: eu-west-1}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
additionalTrustBundle: |+
  -----BEGIN CERTIFICATE-----
  MIIBHzCBxwIUEpiecsXPGAtq5RIql1j+xr1kmxIwCgYIKoZIzj0EAwIwEjEQMA4G
  A1UEAwwHRXhhbXBsZTAgFw0yNjEyMjUwNjE4MjBaGA8yMTI2MTIwMTA2MTgyMFow
  EjEQMA4GA1UEAwwHRXhhbXBsZTBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABEeq
  iOaCkyNfg2XgmIDp9Co5P3/jBr4ZJx7mk6WHQn2qPfVUyYqvEyrvaHLQ2vECyIMS
  DuqOfnBC8N/XM4ATircwCgYIKoZIzj0EAwIDRwAwRAIgJFGoDARs6JjwDwPmEhvC
  EoqjjztX2EEm9VYALFl8oSACIH85GVOIzShqnlSSE8HkJn+EWJCRK2PKum7n4oof
  TKq+
  -----END CERTIFICATE-----

`,
        },
      },
      'error install-config/bad-trust-bundle install-config.yaml:6:1 additionalTrustBundle has a blank line after its last sound certificate.',
    ],
  ],
});
