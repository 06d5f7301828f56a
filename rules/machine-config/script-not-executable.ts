import { defineRule, quote } from '../../src/rule-api/index.ts';
import { onIgnition } from './support/checks.ts';
import { dropinsOf, storageOf, unitsOf } from './support/entries.ts';
import { ignition } from './support/examples.ts';

const DEFAULT_MODE = 0o644;
const EXECUTE_BITS = 0o111;
const PROGRAM = /^Exec\w+ ?= ?[-@+!:]{0,4}(\/\S+)/gm;
const DISPATCHER_SCRIPT = /^\/etc\/NetworkManager\/dispatcher\.d\//;

const scriptWith = (mode: string): string =>
  ignition(`storage: {files: [{path: /usr/local/bin/demo, mode: ${mode}, contents: {source: "data:,true"}}]}
    systemd: {units: [{name: demo.service, contents: "[Service]\\nExecStart=/usr/local/bin/demo\\n"}]}`);

export const scriptNotExecutable = defineRule({
  id: 'machine-config/script-not-executable',
  severity: 'warning',
  summary: 'A file that systemd or NetworkManager is to run has no execute bit.',
  why: 'A file without a mode gets 0644, which is also what 420 means.',
  source: 'coreos/ignition docs/configuration-v3_4.md; systemd.exec(5); NetworkManager-dispatcher(8)',
  effect: { outcome: 'silent', consequence: 'the script never runs.', logLine: 'status=203/EXEC' },
  help: 'Give it mode: 0755.',
  examples: () => ({ failing: scriptWith('0644'), passing: scriptWith('0755') }),
  check: onIgnition((config) => {
    const units = unitsOf(config)
      .flatMap((unit) => [unit, ...dropinsOf(unit)])
      .map((entry) => entry.get('contents').text)
      .join('\n');
    if (units.includes('chmod')) return;
    const programs = new Set([...units.matchAll(PROGRAM)].map(([, program]) => program));
    for (const file of storageOf(config, 'files')) {
      const [name, mode] = [file.get('path').text, file.get('mode').value ?? DEFAULT_MODE];
      if (typeof mode !== 'number' || mode < 0 || mode > 0o777 || (mode & EXECUTE_BITS) !== 0) continue;
      const runner = programs.has(name) ? 'A unit' : DISPATCHER_SCRIPT.test(name) && 'NetworkManager';
      if (runner) file.get('mode').report(`${runner} runs ${quote(name)}, but its mode is 0${mode.toString(8)}.`);
    }
  }),
});
