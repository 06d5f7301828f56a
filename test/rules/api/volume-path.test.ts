import { testRule } from '../../support/rule-tester.ts';

await testRule('api/volume-path', {
  example: [
    'error api/volume-path manifest.yaml:9:60 spec.containers[0].volumeMounts[0].subPath is "/logs", but must be a relative path.',
  ],
  invalid: [
    [
      `apiVersion: v1
kind: PodTemplate
metadata: {name: cargo}
template:
  spec:
    containers: [{name: hold, image: example.com/hold:1}]
    volumes:
    - name: mixed
      projected:
        sources:
        - {secret: {name: db, items: [{key: username, path: user}]}}
        - {secret: {name: db, items: [{key: username, path: user}]}}
`,
      'error api/volume-path manifest.yaml:12:61 template.spec.volumes[0].projected.sources[1].secret.items[0].path repeats the value "user" of template.spec.volumes[0].projected.sources[0].secret.items[0].path.',
    ],
    [
      {
        files: {
          '142/object.yaml': `apiVersion: v1
kind: Pod
metadata: {name: demo}
spec:
  containers: [{name: app, image: example.com/app:1}]
  volumes: [{name: a, projected: {sources: [{serviceAccountToken: {path: /run/token}}]}}]
`,
        },
        options: { release: '4.21' },
      },
      'error api/volume-path 142/object.yaml:6:74 spec.volumes[0].projected.sources[0].serviceAccountToken.path is "/run/token", but must be a relative path.',
    ],
  ],
});
