import { testRule } from '../../support/rule-tester.ts';

await testRule('api/volume-source', {
  example: [
    'error api/volume-source manifest.yaml:6:71 spec.volumes[0].iscsi.iqn is "storage", but must be an iSCSI name such as iqn.2024-01.com.example:storage.',
  ],
});
