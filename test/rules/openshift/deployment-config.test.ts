import { deploymentConfig, namespaced } from '../../../rules/openshift/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const TRIGGER = 'triggers: [{type: ImageChange, imageChangeParams: {containerNames: [web], from: {name: "web:1"}}}]';

await testRule('openshift/deployment-config', {
  example: [
    'error openshift/deployment-config manifest.yaml:4:24 spec.selector.app is "shop", but the template has no such label.',
  ],
  invalid: [
    [
      namespaced('apps', 'DeploymentConfig', 'replicas: -1'),
      'error openshift/deployment-config manifest.yaml:4:1 spec.template is missing.',
      'error openshift/deployment-config manifest.yaml:4:18 spec.replicas is -1, but must not be negative.',
    ],
    [
      namespaced('apps', 'DeploymentConfig', 'template: {spec: {}}'),
      'error openshift/deployment-config manifest.yaml:4:1 spec.selector is empty, and the template has no labels to fill it with.',
      'error openshift/deployment-config manifest.yaml:4:19 spec.template.spec.containers is missing.',
    ],
    [
      deploymentConfig(
        'triggers: [{}, {type: ImageChange}, {type: ImageChange, imageChangeParams: {from: {name: web}}}]',
      ),
      'error openshift/deployment-config manifest.yaml:4:19 spec.triggers[0].type is missing.',
      'error openshift/deployment-config manifest.yaml:4:23 spec.triggers[1].imageChangeParams is missing, but the type is ImageChange.',
      'error openshift/deployment-config manifest.yaml:4:64 spec.triggers[2].imageChangeParams.containerNames is missing.',
      'error openshift/deployment-config manifest.yaml:4:97 spec.triggers[2].imageChangeParams.from.name is "web", but must be the name of an image stream and a tag, such as app:latest.',
    ],
    [
      deploymentConfig('replicas: 1', 'containers: [{name: Web}]'),
      'error openshift/deployment-config manifest.yaml:4:84 spec.template.spec.containers[0].image is missing, but no image trigger names this container.',
      'error api/name-syntax manifest.yaml:4:91 spec.template.spec.containers[0].name is "Web", but must have only lower-case letters, digits and "-", and start and end with a letter or digit.',
    ],
    [
      deploymentConfig('replicas: 1', 'containers: [{name: web, image: web, env: [{name: PORT, value: 80}]}]'),
      'error openshift/deployment-config manifest.yaml:4:134 spec.template.spec.containers[0].env[0].value is a number, but a pod takes a string.',
    ],
    [
      deploymentConfig(
        'replicas: 1',
        'containers: [{name: web, image: web}], restartPolicy: Never, activeDeadlineSeconds: 9',
      ),
      'error openshift/deployment-config manifest.yaml:4:125 spec.template.spec.restartPolicy is "Never", but must be "Always".',
      'error openshift/deployment-config manifest.yaml:4:155 spec.template.spec.activeDeadlineSeconds cannot be set for pods that always restart.',
    ],
  ],
  valid: [
    deploymentConfig(TRIGGER, 'containers: [{name: web}]'),
    deploymentConfig(TRIGGER, 'containers: [{name: web, image: " "}], initContainers: [{name: first, image: " "}]'),
  ],
});
