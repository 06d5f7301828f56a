#!/usr/bin/env node
// Stands in for openshift-install, and does with files what 4.20 and 4.22 were seen to do.
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const { CALLS, GENERATED, FAIL_AT, HANG_AT, VERSION = '4.20.3' } = process.env;
const args = process.argv.slice(2);
if (args[0] === 'version') {
  console.log(`${process.argv[1]} ${VERSION}\nbuilt from commit 0000000`);
  console.log('release image registry.example.com/release@sha256:0000\nrelease architecture amd64');
  process.exit(0);
}

const step = args.slice(0, args.indexOf('--dir')).join(' ');
const inDirectory = (...names) => join(args[args.indexOf('--dir') + 1], ...names);
const has = (name) => existsSync(inDirectory(name));
const consume = (...names) => {
  for (const name of names) rmSync(inDirectory(name), { recursive: true, force: true });
};
const folders = ['manifests', 'openshift'].filter(has);
const seen = folders.flatMap((folder) => readdirSync(inDirectory(folder)).map((name) => `${folder}/${name}`));
appendFileSync(CALLS, `${JSON.stringify({ step, args, seen })}\n`);

const STATE = '.openshift_install_state.json';
const state = has(STATE) ? JSON.parse(readFileSync(inDirectory(STATE), 'utf8')) : {};
if (step === 'create manifests') {
  const config = readFileSync(inDirectory('install-config.yaml'), 'utf8').replace(/^pullSecret:.*/m, 'pullSecret: ""');
  // The user's files in the two folders stay.
  consume('install-config.yaml');
  cpSync(GENERATED, inDirectory(), { recursive: true });
  const head =
    'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: cluster-config-v1, namespace: kube-system}\ndata:\n  install-config: |\n';
  writeFileSync(inDirectory('manifests', 'cluster-config.yaml'), head + config.replace(/^(?=.)/gm, '    '));
  state['*installconfig.InstallConfig'] = { name: /^metadata: *\{name: (\w+)/m.exec(config)?.[1] };
} else if (step.startsWith('agent ')) {
  consume('install-config.yaml', 'agent-config.yaml', 'cluster-manifests', 'mirror', 'openshift');
} else if (!has(STATE) && !has('install-config.yaml')) {
  console.error('level=fatal msg=failed UserInput: EOF');
  process.exit(1);
} else {
  consume('install-config.yaml', ...folders);
  const server = `https://api.${state['*installconfig.InstallConfig']?.name ?? 'demo'}.example.com:6443`;
  state['*kubeconfig.AdminClient'] ??= { Config: { clusters: [{ cluster: { server } }] } };
}
writeFileSync(inDirectory(STATE), JSON.stringify(state, undefined, 4));
console.log(`level=info msg=${step} is under way`);
if (step === HANG_AT) setTimeout(() => {}, 60_000);
if (step === FAIL_AT) process.exit(6);
