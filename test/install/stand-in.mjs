#!/usr/bin/env node
// Stands in for openshift-install. Like the real one, it deletes each input that it reads.
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const { CALLS, GENERATED, FAIL_AT, HANG_AT, VERSION = '4.20.3' } = process.env;
const args = process.argv.slice(2);
if (args[0] === 'version') {
  console.log(`${process.argv[1]} ${VERSION}\nbuilt from commit 0000000`);
  process.exit(0);
}

const step = args.slice(0, args.indexOf('--dir')).join(' ');
const inDirectory = (...names) => join(args[args.indexOf('--dir') + 1], ...names);
const consume = (...names) => {
  for (const name of names) rmSync(inDirectory(name), { recursive: true, force: true });
};
const folders = ['manifests', 'openshift'].filter((name) => existsSync(inDirectory(name)));
const seen = folders.flatMap((folder) => readdirSync(inDirectory(folder)).map((name) => `${folder}/${name}`));
appendFileSync(CALLS, `${JSON.stringify({ step, args, seen })}\n`);

if (step === 'create manifests') {
  const config = readFileSync(inDirectory('install-config.yaml'), 'utf8').replace(/^pullSecret:.*/m, 'pullSecret: ""');
  consume('install-config.yaml', ...folders);
  cpSync(GENERATED, inDirectory(), { recursive: true });
  const head =
    'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: cluster-config-v1, namespace: kube-system}\ndata:\n  install-config: |\n';
  writeFileSync(inDirectory('manifests', 'cluster-config.yaml'), head + config.replace(/^(?=.)/gm, '    '));
} else {
  consume('install-config.yaml', 'agent-config.yaml', ...folders);
}
console.log(`level=info msg=${step} is under way`);
if (step === HANG_AT) setTimeout(() => {}, 60_000);
if (step === FAIL_AT) process.exit(6);
