import { spawn } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installConfig, nodePortService } from '../../src/rule-api/example-builders/manifests.ts';
import { CLI, folderWith, PROJECT, preflint } from '../support/cli.ts';
import { filesIn, generatedInstall, machineSet, scheduler } from '../support/installs.ts';

const INSTALLER = join(PROJECT, 'test', 'install', 'stand-in.mjs');
export const SCHEDULER = 'manifests/cluster-scheduler-02-config.yml';
export const WORKERS = 'openshift/99_openshift-cluster-api_worker-machineset-0.yaml';
export const OWN = { 'install-config.yaml': installConfig(), 'manifests/web.yaml': nodePortService(30001, 'web') };

/** An install directory `site` with the `own` files, and a stand-in installer. */
export function setUp(own = OWN, others = {}) {
  const cwd = folderWith({
    ...Object.fromEntries(Object.entries(own).map(([path, text]) => [`site/${path}`, text])),
    ...others,
  });
  const env = {
    CALLS: join(cwd, 'calls'),
    GENERATED: folderWith(generatedInstall({ files: { [SCHEDULER]: scheduler(false), [WORKERS]: machineSet(3) } })),
  };
  const args = ['install', '--dir', 'site', '--installer', INSTALLER];
  const calls = () =>
    existsSync(env.CALLS)
      ? readFileSync(env.CALLS, 'utf8')
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line))
      : [];
  return {
    cwd,
    calls,
    steps: () => calls().map(({ step }) => step),
    run: (flags = [], extraEnv = {}) => preflint([...args, ...flags], { cwd, env: { ...env, ...extraEnv } }),
    /** The flags for an installer that is this shell script, in which `usual` runs the stand-in. */
    installerWith(script) {
      const path = join(cwd, 'my installer');
      writeFileSync(path, `#!/bin/sh\nusual() { '${INSTALLER}' "$@"; }\n${script}\n`);
      chmodSync(path, 0o755);
      return ['--installer', path];
    },
    /** Starts a run, and waits until the installer hangs in that step. */
    async hangingAt(step) {
      const child = spawn(process.execPath, [CLI, ...args], {
        cwd,
        detached: true,
        env: { ...process.env, ...env, HANG_AT: step },
      });
      await new Promise((resolve) => {
        for (const stream of [child.stdout, child.stderr])
          stream.on('data', (text) => String(text).includes(`${step} is under way`) && resolve());
      });
      return child;
    },
  };
}

export const inPlace = (site) =>
  Object.fromEntries(Object.entries(filesIn(join(site.cwd, 'site'))).filter(([path]) => !path.startsWith('.preflint')));
