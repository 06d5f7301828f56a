import { describe, expect, test } from 'vitest';
import { installConfig, manifest, nodePortService, pod } from '../../src/rule-api/example-builders/manifests.ts';
import { checkFiles, findingsOf } from '../support/check.ts';
import { folderWith, preflint } from '../support/cli.ts';
import { generatedInstall } from '../support/installs.ts';

const withConfig = (config, files, options) => checkFiles({ 'preflint.yaml': config, ...files }, options);
const brief = ({ findings }) =>
  findings
    .filter(({ severity }) => severity !== 'note')
    .map(({ severity, rule, file }) => `${severity} ${rule} ${file}`);
const BAD_PORT = nodePortService(80);

test('the release holds by path, an unquoted 4.20 is 4.20, and the flag wins', async () => {
  const config = 'release: 4.20\noverrides:\n- {path: old/**, release: "4.16"}\n- {path: plain, kubernetes: 1.30}';
  const files = { 'new/a.yaml': BAD_PORT, 'old/a.yaml': BAD_PORT, 'plain/deep/a.yaml': BAD_PORT };
  const releases = async (options) =>
    (await withConfig(config, files, options)).clusters.map(({ release, releaseFrom }) => `${release} ${releaseFrom}`);
  expect(await releases()).toEqual(['4.20 config', '4.16 config', '1.30 config']);
  expect(await releases({ release: '4.18' })).toEqual(Array(3).fill('4.18 flag'));
});

test.each([
  ['rules: {api/node-port-out-of-range: warning}', ['warning api/node-port-out-of-range a.yaml']],
  ['rules: {api/*: off}', []],
  ['rules: {api/*: off, api/node-port-out-of-range: error}', ['error api/node-port-out-of-range a.yaml']],
  ['ignore: [{path: "*.yaml", rule: api/*}]', []],
  ['ignore: [{object: {kind: Service, name: "de*"}}]', []],
  ['ignore: [{object: {kind: Service, name: other}}]', ['error api/node-port-out-of-range a.yaml']],
  ['ignore:\n# none yet', ['error api/node-port-out-of-range a.yaml']],
])('%j', async (config, expected) => {
  expect(brief(await withConfig(config, { 'a.yaml': BAD_PORT }))).toEqual(expected);
});

test('the nearest config above the checked path is used', async () => {
  const files = { 'repo/preflint.yaml': 'release: "4.17"', 'repo/deep/a.yaml': BAD_PORT };
  expect((await checkFiles(files, { paths: ['repo/deep/a.yaml'] })).clusters).toMatchObject([{ release: '4.17' }]);
});

test('excludes, groups and extras decide what is read, and with what', async () => {
  const config = 'exclude: [vendor/]\nclusters: [{folders: [a, b]}]\nextras: [{folder: cni, installConfig: site.yml}]';
  const files = {
    'vendor/x.yaml': 'a: [',
    'a/x.yaml': nodePortService(30001, 'a'),
    'b/x.yaml': nodePortService(30001, 'b'),
    'cni/x.yaml': BAD_PORT,
    'site.yml': installConfig(),
  };
  const result = await withConfig(config, files);
  expect(brief(result)).toEqual([
    'error service/node-port-clash b/x.yaml',
    'error api/node-port-out-of-range cni/x.yaml',
  ]);
  expect(result.findings).toContainEqual(expect.objectContaining({ file: 'cni/x.yaml', outcome: 'stall' }));
});

test('provided Secrets and probe assumptions reach the rules', async () => {
  const manual = { 'install-config.yaml': installConfig('credentialsMode: Manual') };
  expect(
    await findingsOf('credentials/', { ...manual, 'preflint.yaml': 'provided: {secrets: ["openshift-*"]}' }),
  ).toEqual([]);
  const slow = { 'a.yaml': pod('command: [appregistry-server]\nlivenessProbe: {grpc: {port: 1}}') };
  expect(await findingsOf('probe/', slow)).toHaveLength(1);
  expect(await findingsOf('probe/', { ...slow, 'preflint.yaml': 'probes: {startSeconds: 20}' })).toEqual([]);
});

describe('placeholders', () => {
  test.each([
    ['${VAR}', pod('ports:\n- containerPort: ${PORT}\nstdin: 1')],
    ['{{ }}', pod('ports:\n- containerPort: {{ port | default(80) }}\nstdin: 1')],
  ])('%s is text until it is declared, and then unknown', async (style, text) => {
    const [first] = (await checkFiles(text)).findings;
    expect(first.help).toContain(`placeholders: ["${style}"]`);
    const { findings } = await withConfig(`placeholders: ["${style}"]`, { 'a.yaml': text });
    expect(findings.map(({ field, line }) => [field, line])).toEqual([['spec.containers[0].stdin', 10]]);
  });

  test('a document whose structure is templated is passed over', async () => {
    const templated = manifest('v1', 'ConfigMap', '{% if debug %}\ndata: {}\n{% endif %}');
    expect(
      (await withConfig('placeholders: ["{{ }}"]', { 'a.yaml': templated, 'b.yaml': pod('') })).summary,
    ).toMatchObject({ errors: 0, skipped: 1 });
  });
});

test.each([
  ['relase: "4.20"', 'preflint.yaml:1:1: There is no setting "relase". Did you mean release?'],
  ['exclude: vendor', 'preflint.yaml:1:10: exclude is a string, but must be a list.'],
  ['rules:\n  schema/type: fatal', 'preflint.yaml:2:16: rules["schema/type"] is "fatal"'],
  ['rules:\n  schema/tpye: off', 'preflint.yaml:2:3: There is no rule "schema/tpye".'],
  ['release: 3.1', 'preflint.yaml:1:10: Unknown release "3.1".'],
  ['version: 2', 'A newer preflint may read it.'],
  ['schemas: [nowhere]', 'preflint.yaml:1:11: Cannot find'],
  ['ignore: [{reason: all}]', 'would ignore everything'],
  ['exclude: [a]\nexclude: [b]', 'preflint.yaml:2:1: This key is written twice'],
  ['exclude: [a', 'preflint.yaml:1:'],
])('%j is refused with its place', async (config, message) => {
  await expect(withConfig(config, { 'a.yaml': BAD_PORT })).rejects.toThrow(message);
});

test('init writes a config that works, and never overwrites one', () => {
  const cwd = folderWith({ 'a.yaml': pod('') });
  expect(preflint(['init', '--release', '4.18'], { cwd }).status).toBe(0);
  expect(preflint([], { cwd }).stdout).toContain('OpenShift 4.18 (from the config file)');
  expect(preflint(['init'], { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining('already here') });
});

test.each(['*/*', '*-credentials", "*-creds', '*'])('provided secrets "%s" match in every namespace', async (names) => {
  const files = {
    'install-config.yaml': installConfig('credentialsMode: Manual').replace(
      /platform:.*?(?=^\w)/ms,
      'platform: {aws: {region: us-east-1}}\n',
    ),
  };
  expect(await findingsOf('credentials/', files)).toHaveLength(1);
  expect(await findingsOf('credentials/', { ...files, 'preflint.yaml': `provided: {secrets: ["${names}"]}` })).toEqual(
    [],
  );
});

test('an override sets the severity for single files too', async () => {
  const config = 'overrides:\n- {path: a.yaml, rules: {api/*: off}}\n- {path: b.yaml, rules: {api/*: warning}}';
  const files = { 'a.yaml': nodePortService(80, 'a'), 'b.yaml': nodePortService(81, 'b') };
  expect(brief(await withConfig(config, files))).toEqual(['warning api/node-port-out-of-range b.yaml']);
});

test('a misspelt rule id is answered with the right one', async () => {
  await expect(withConfig('rules: {schema/typ: off}', {})).rejects.toThrow('Did you mean schema/type?');
});

test('a map in place of a list is wrong whatever placeholders it holds', async () => {
  const result = await withConfig('placeholders: ["{{ }}"]', { 'a.yaml': pod('env: {name: A, value: "{{ a }}"}') });
  expect(brief(result)).toEqual(['error schema/type a.yaml']);
});

test("the installer's own placeholder is unknown in a generated directory alone", async () => {
  const endpoints = manifest(
    'v1',
    'Endpoints',
    'subsets: [{addresses: [{ip: __BOOTSTRAP_IP__}], ports: [{port: 2379}]}]',
  );
  expect(await findingsOf('api/', endpoints)).toHaveLength(1);
  expect(await findingsOf('api/', generatedInstall({ files: { 'manifests/etcd.yaml': endpoints } }))).toEqual([]);
});
