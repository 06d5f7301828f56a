import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/replaces-rendered-object', {
  example: [
    'warning bootstrap/replaces-rendered-object manifests/demo.yaml:3:18 Bootstrap renders Namespace openshift-etcd too, and takes no copy that differs.',
  ],
});
