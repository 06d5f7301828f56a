import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { many } from '../../support/lists.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/aws-bad-pool', {
  example: [
    'warning install-config/aws-bad-pool install-config.yaml:6:33 controlPlane.platform.aws.rootVolume.iops is missing, but it must be at least 1.',
  ],
  invalid: [
    [
      configOn('aws', { top: 'controlPlane: {platform: {aws: {rootVolume: {type: gp2, size: 120, iops: 3000}}}}' }),
      'error install-config/aws-bad-pool install-config.yaml:6:74 controlPlane.platform.aws.rootVolume.iops is 3000, but it must be left out for type "gp2".',
    ],
    [
      configOn('aws', { top: 'controlPlane: {architecture: s390x}\ncompute: [{name: worker, architecture: s390x}]' }),
      'error install-config/aws-bad-pool install-config.yaml:6:30 controlPlane.architecture is "s390x", but it must be "amd64" or "arm64" on AWS.',
      'error install-config/aws-bad-pool install-config.yaml:7:40 compute[0].architecture is "s390x", but it must be "amd64" or "arm64" on AWS.',
    ],
    [
      configOn('aws', {
        own: `vpc: {subnets: [{id: subnet-01}]}\ndefaultMachinePlatform: {additionalSecurityGroupIDs: [${many(16, (n) => `sg-${n}`)}]}`,
      }),
      'error install-config/aws-bad-pool install-config.yaml:4:97 platform.aws.defaultMachinePlatform.additionalSecurityGroupIDs has 16 entries, but the limit is 10.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {aws: {region: eu-west-1}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
controlPlane: {platform: {aws: {rootVolume: {type: gp3, size: 120, throughput: 100}}}}
`,
        },
      },
      'error install-config/aws-bad-pool install-config.yaml:6:80 controlPlane.platform.aws.rootVolume.throughput is 100, but it must lie between 125 and 2000.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {aws: {region: eu-west-1}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
compute: [{name: worker, platform: {aws: {cpuOptions: {}}}}]
`,
        },
      },
      'error install-config/aws-bad-pool install-config.yaml:6:43 compute[0].platform.aws.cpuOptions.confidentialCompute is missing or empty, but cpuOptions cannot be empty.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {aws: {region: eu-west-1}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
featureSet: TechPreviewNoUpgrade
compute: [{name: worker, platform: {aws: {hostPlacement: {}}}}]
`,
        },
        options: { release: '4.22' },
      },
      'error install-config/aws-bad-pool install-config.yaml:7:43 compute[0].platform.aws.hostPlacement.affinity is missing or empty, but hostPlacement needs it.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {aws: {region: eu-west-1}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
compute: [{name: worker, platform: {aws: {rootVolume: {size: -1}}}}]
`,
        },
        options: { release: '4.22' },
      },
      'error install-config/aws-bad-pool install-config.yaml:6:62 compute[0].platform.aws.rootVolume.size is -1, but it must be at least 1.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {aws: {region: eu-west-1}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
featureSet: TechPreviewNoUpgrade
compute: [{name: worker, platform: {aws: {hostPlacement: {affinity: Any}}}}]
`,
        },
        options: { release: '4.22' },
      },
      'error install-config/aws-bad-pool install-config.yaml:7:69 compute[0].platform.aws.hostPlacement.affinity is "Any", but it must be "AnyAvailable" or "DedicatedHost".',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {aws: {region: eu-west-1}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
compute: [{name: worker, platform: {aws: {rootVolume: {type: gp3}}}}]
`,
        },
      },
      'warning install-config/aws-bad-pool install-config.yaml:6:43 compute[0].platform.aws.rootVolume.size is missing, but it must be at least 1.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {aws: {region: eu-west-1}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
compute: [{name: worker, platform: {aws: {rootVolume: {throughput: 751}}}}]
`,
        },
        options: { release: '4.22' },
      },
      "warning install-config/aws-bad-pool install-config.yaml:6:68 compute[0].platform.aws.rootVolume.throughput is 751, but it must be at most 750, a quarter of the volume's iops.",
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {aws: {region: eu-west-1}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
featureSet: TechPreviewNoUpgrade
compute: [{name: worker, platform: {aws: {hostPlacement: {affinity: DedicatedHost}}}}]
`,
        },
        options: { release: '4.22' },
      },
      'error install-config/aws-bad-pool install-config.yaml:7:43 compute[0].platform.aws.hostPlacement.dedicatedHost is missing or empty, but affinity is DedicatedHost.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {aws: {region: eu-west-1, defaultMachinePlatform: {rootVolume: {type: gp2, size: 120}}}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
compute: [{name: worker, platform: {aws: {rootVolume: {throughput: 125}}}}]
`,
        },
        options: { release: '4.22' },
      },
      'error install-config/aws-bad-pool install-config.yaml:6:68 compute[0].platform.aws.rootVolume.throughput is 125, but it must be left out for any type but gp3.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {aws: {region: eu-west-1}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
controlPlane: {platform: {aws: {rootVolume: {type: false, size: 120}}}}
`,
        },
      },
      'error install-config/aws-bad-pool install-config.yaml:6:52 controlPlane.platform.aws.rootVolume.type is "false", but it must be "io1", "io2", "gp3", "gp2", "st1", "sc1" or "standard".',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {aws: {region: eu-west-1}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
controlPlane: {platform: {aws: {rootVolume: {type: io1, size: 120, iops: -1}}}}
`,
        },
      },
      'error install-config/aws-bad-pool install-config.yaml:6:74 controlPlane.platform.aws.rootVolume.iops is -1, but it must be at least 1.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {aws: {region: eu-west-1}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
featureSet: TechPreviewNoUpgrade
compute:
- name: worker
  platform: {aws: {hostPlacement: {affinity: AnyAvailable, dedicatedHost: [{}]}}}
`,
        },
        options: { release: '4.22' },
      },
      'error install-config/aws-bad-pool install-config.yaml:9:60 compute[0].platform.aws.hostPlacement.dedicatedHost is set, but affinity is AnyAvailable.',
    ],
  ],
});
