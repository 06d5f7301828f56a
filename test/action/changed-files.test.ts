import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { nodePortService } from '../../src/rule-api/example-builders/manifests.ts';
import { folderWith, PROJECT } from '../support/cli.ts';
import { git } from './runner.ts';

const AWKWARD = 'a, b: 100% | <i>\n::error::é.yaml';

/** A pull request whose base has moved on since the event, and the trial merge that a runner checks out. */
function pullRequest() {
  const origin = folderWith();
  const commit = (name, port) => {
    writeFileSync(join(origin, name), nodePortService(port, `s${port}`));
    git(origin, 'add', '.');
    git(origin, 'commit', '-qm', 'change');
    return git(origin, 'rev-parse', 'HEAD');
  };
  git(origin, 'init', '-qb', 'main');
  git(origin, 'config', 'uploadpack.allowAnySHA1InWant', 'true');
  const base = commit('old.yaml', 80);
  git(origin, 'checkout', '-qb', 'change');
  const head = commit(AWKWARD, 81);
  git(origin, 'checkout', '-qb', 'merge', 'main');
  commit('meanwhile.yaml', 82);
  git(origin, 'merge', '-q', '--no-edit', 'change');
  return { origin, event: { pull_request: { base: { sha: base }, head: { sha: head } } } };
}

function annotationsOn(branch) {
  const { origin, event } = pullRequest();
  const [cwd, scratch] = [folderWith(), folderWith({ 'event.json': JSON.stringify(event) })];
  git(cwd, 'clone', '-q', '--depth=1', '--branch', branch, `file://${origin}`, '.');
  const env = {
    PATH: process.env.PATH,
    GITHUB_EVENT_PATH: join(scratch, 'event.json'),
    PREFLINT_CACHE: scratch,
    PREFLINT_CHANGED_ONLY: 'true',
    PREFLINT_PULL_SCHEMAS: 'false',
  };
  const { stdout } = spawnSync(process.execPath, [join(PROJECT, 'dist', 'action.js')], { cwd, env, encoding: 'utf8' });
  return stdout.match(/^\s*::.*/gm);
}

test("a shallow checkout of a pull request reports the pull request's own files, whatever their names", () => {
  expect(annotationsOn('merge')).toEqual([expect.stringMatching(/^::error file=a%2C b%3A 100%25 /)]);
});

test('a checkout of the base itself reports everything, and says so', () => {
  expect(annotationsOn('main')).toEqual([expect.stringMatching(/^::notice /), expect.stringContaining('old.yaml')]);
});
