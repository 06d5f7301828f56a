import { describe, expect, test } from 'vitest';
import { checkFiles } from '../support/check.ts';
import { hasProgram } from '../support/outside.ts';
import { DEPLOYMENT, verdictsOn } from '../support/repositories.ts';

const declared = (name, more = '') => `apiVersion: v2\nname: ${name}\nversion: 1.0.0\n${more}`;
const chart = (template, values = '', files = {}) => ({
  'shop/Chart.yaml': declared('shop'),
  'shop/values.yaml': values,
  'shop/templates/web.yaml': template,
  ...files,
});
const TEMPLATE = DEPLOYMENT.replace('name: web', 'name: {{ .Release.Name }}-web');
const withTty = (action) => `${TEMPLATE}        {{- if true }}\n        tty: ${action}\n        {{- end }}\n`;
const only = (condition) => `{{- if ${condition} }}\n${withTty(3)}{{- end }}\n`;

describe.skipIf(!hasProgram('helm'))('with helm', () => {
  test('a sound chart has no finding, and its files are accounted for', async () => {
    const files = chart(withTty('{{ .Values.tty }}'), 'tty: true', {
      'shop/templates/off.yaml': only('false'),
      'shop/files/a.yaml': '{{ x }}: {{ y }}',
    });
    const { findings, summary, clusters } = await checkFiles(files);
    expect(findings).toEqual([]);
    expect(clusters).toMatchObject([{ root: 'shop', layout: 'chart' }]);
    expect(summary).toMatchObject({ files: 5, skipped: 2, objects: 1 });
  });

  test.each([
    ['its own line', withTty('{{ .Values.tty }}'), 'tty: 3', '18:14'],
    [
      'the right item of a list',
      TEMPLATE.replace(/(image: .*)/g, '$1\n        tty: {{ .Values.a }}').replace('.a', '.b'),
      'a: 3\nb: true',
      '18:14',
    ],
    [
      'the key above a block of values',
      `${TEMPLATE}        resources:\n          {{- toYaml .Values.r | nindent 10 }}\n`,
      'r: {limits: 3}',
      '17:9',
    ],
    ['the right document', `${TEMPLATE.replace('-web', '-a')}---\n${withTty(3)}`, '', '35:14'],
  ])('a fault is traced to %s', async (_, template, values, place) => {
    for (const paths of [[], ['shop/templates/web.yaml']])
      expect(await verdictsOn(chart(template, values), { paths })).toEqual([
        `shop/templates/web.yaml:${place} error schema/type`,
      ]);
  });

  test.each([
    ['.Capabilities.APIVersions.Has "route.openshift.io/v1/Route"', { release: '4.20' }, { kubernetes: '1.33' }],
    [
      'and (.Capabilities.APIVersions.Has "apiregistration.k8s.io/v1") (eq .Capabilities.KubeVersion.Minor "34")',
      { kubernetes: '1.34' },
      { kubernetes: '1.33' },
    ],
    ['.Capabilities.APIVersions.Has "gateway.networking.k8s.io/v1"', { release: '4.19' }, { release: '4.18' }],
    [
      'and (.Capabilities.APIVersions.Has "machine.openshift.io/v1beta1") (.Capabilities.APIVersions.Has "config.openshift.io/v1/Ingress") (not (.Capabilities.APIVersions.Has "frrk8s.metallb.io/v1beta1"))',
      { release: '4.20' },
      { kubernetes: '1.33' },
    ],
    ['eq .Capabilities.KubeVersion.Minor "31"', { release: '4.18' }, { release: '4.19' }],
    [
      '.Capabilities.APIVersions.Has "networking.k8s.io/v1/ServiceCIDR"',
      { kubernetes: '1.33' },
      { kubernetes: '1.32' },
    ],
  ])('helm is told of the target, as in %s', async (condition, holds, fails) => {
    const files = chart(TEMPLATE, '', { 'shop/templates/only.yaml': only(condition).replace('-web', '-a') });
    expect(await verdictsOn(files, holds)).toHaveLength(1);
    expect(await verdictsOn(files, fails)).toEqual([]);
  });

  test('a blank default is a warning, until values files are named', async () => {
    const files = chart(TEMPLATE.replace('example.com/proxy:1', '{{ .Values.image | quote }}'), 'image: ""');
    const given = (values) => ({
      ...files,
      'prod.yaml': values,
      'preflint.yaml': 'helm: [{chart: shop, values: [prod.yaml]}]\n',
    });
    expect(await verdictsOn(files)).toEqual([expect.stringMatching(/^shop\/templates\/web.yaml:16:\d+ warning/)]);
    expect(await verdictsOn(given('other: 1'))).toEqual([
      expect.stringMatching(/^shop\/templates\/web.yaml:16:\d+ error/),
    ]);
    expect(await verdictsOn(given('image: proxy'))).toEqual([]);
  });

  test.each([
    ['{{ .Values.a', '18:9 error render/build-fails'],
    ['{{ .Values.a.b }}', '18:9 warning render/build-fails'],
    ['{{ nosuch 1 }}', '18:9 warning render/build-fails'],
    ['a: b: c', '1:1 warning render/build-fails'],
    ['{{ fail .Values.password }}', '18:9 note render/not-rendered'],
  ])('the failure of %s is put at %s, with nothing that helm printed', async (action, verdict) => {
    const files = chart(`${TEMPLATE}\n        tty: ${action}`, 'password: hunter2hunter2', {
      'other/web.yaml': DEPLOYMENT,
    });
    expect(await verdictsOn(files)).toEqual([`shop/templates/web.yaml:${verdict}`]);
    expect(JSON.stringify(await checkFiles(files, { excerpts: true }))).not.toContain('hunter2');
  });

  test('a dependency is used where it is at hand, and never downloaded', async () => {
    const dependencies = `dependencies:
- {name: near, version: 1.0.0, repository: "file://../near", alias: other}
- {name: far, version: 1.0.0, repository: "https://charts.invalid"}
`;
    const files = chart(TEMPLATE, 'other: {tty: 3}', {
      'shop/Chart.yaml': declared('shop', dependencies),
      'near/Chart.yaml': declared('near'),
      'near/values.yaml': 'tty: true',
      'near/templates/near.yaml': withTty('{{ .Values.tty }}').replace('-web', '-near'),
    });
    expect(await verdictsOn(files)).toEqual([
      'near/templates/near.yaml:18:14 error schema/type',
      'shop/Chart.yaml:4:1 note render/not-rendered',
    ]);
  });
});

test('without rendering, only templates that have no action are checked', async () => {
  const files = chart(withTty(3), '', { 'shop/templates/plain.yaml': `${DEPLOYMENT}        tty: 3\n` });
  expect(await verdictsOn(files, { render: false })).toEqual([
    'shop/Chart.yaml:1:1 note render/not-rendered',
    'shop/templates/plain.yaml:17:14 error schema/type',
  ]);
});
