import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/baremetal-bad-bootstrap', {
  example: [
    'error install-config/baremetal-bad-bootstrap install-config.yaml:4:508 platform.baremetal.libvirtURI is "localhost", but it must be a URI with a scheme, such as qemu:///system.',
  ],
});
