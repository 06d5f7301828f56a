import { withFile } from '../../../rules/machine-config/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/invalid-owner', {
  example: [
    'error machine-config/invalid-owner manifest.yaml:9:47 spec.config.storage.files[0].user.name cannot be set together with id.',
  ],
  valid: [withFile('path: /etc/motd, user: {id: 0, name: ""}, group: {name: root}')],
});
