import { stringAt } from '../../src/core/json.ts';
import { isIn } from '../../src/core/releases.ts';
import type { Problem, Reporter, Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import {
  dropinsOf,
  type IgnitionConfig,
  type IgnitionEntry,
  ignitionConfigs,
  nodesOf,
  unitsOf,
} from '../../src/model/views/machine-configs.ts';
import { ignition } from './examples.ts';
import { cannotRender } from './outcomes.ts';

const UNITS = '/etc/systemd/system';

function clash(later: IgnitionEntry, key: string, first: IgnitionEntry): Problem {
  const { at } = later.config;
  return {
    at,
    path: [...later.path, key],
    message: `This config defines ${quote(later.entry[key])} twice.`,
    related: [{ at, path: first.path, message: 'The other definition.' }],
  };
}

function reportRepeats(entries: readonly IgnitionEntry[], key: string, report: Reporter): void {
  const seen = new Map<string, IgnitionEntry>();
  for (const each of entries) {
    const name = stringAt(each.entry, key);
    const first = name ? seen.get(name) : undefined;
    if (first) report(clash(each, key, first));
    else if (name) seen.set(name, each);
  }
}

/** The units and drop-ins that have contents, by the path that they are written to. */
function unitFiles(config: IgnitionConfig): Map<unknown, IgnitionEntry> {
  const written = unitsOf(config).flatMap((unit): [string, IgnitionEntry][] => {
    const path = `${UNITS}/${stringAt(unit.entry, 'name')}`;
    return [
      [path, unit],
      ...dropinsOf(unit).map((each): [string, IgnitionEntry] => [`${path}.d/${stringAt(each.entry, 'name')}`, each]),
    ];
  });
  return new Map(written.filter(([, { entry }]) => entry.contents));
}

const twoFiles = (second: string): string => ignition(`storage: {files: [{path: /etc/motd}, {path: ${second}}]}`);

export const repeatedEntry: Rule = {
  id: 'machine-config/repeated-entry',
  severity: 'error',
  summary: 'One MachineConfig defines a path, unit or drop-in twice.',
  why: 'A later MachineConfig may replace what an earlier one wrote, but within one config Ignition refuses repeats.',
  source: 'coreos/ignition config/validate/validate.go, config/v3_5/types/config.go',
  effect: cannotRender('duplicate entry defined'),
  help: 'Merge the two entries.',
  examples: { failing: twoFiles('/etc/motd'), passing: twoFiles('/etc/issue') },
  check(cluster, report) {
    for (const config of ignitionConfigs(cluster).filter(({ isSpec3 }) => isSpec3)) {
      reportRepeats(nodesOf(config), 'path', report);
      reportRepeats(unitsOf(config), 'name', report);
      for (const unit of unitsOf(config)) reportRepeats(dropinsOf(unit), 'name', report);
      if (!isIn(cluster.release, { from: '4.16' })) continue;
      const units = unitFiles(config);
      for (const node of nodesOf(config)) {
        const unit = units.get(node.entry.path);
        if (unit)
          report({ ...clash(node, 'path', unit), effect: cannotRender('path conflicts with systemd unit or dropin') });
      }
    }
  },
};
