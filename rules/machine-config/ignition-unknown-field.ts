import { own, valueAt } from '../../src/core/json.ts';
import type { Rule } from '../../src/core/rule.ts';
import { closest, quote } from '../../src/core/wording.ts';
import { FIELD_IS_DROPPED } from '../../src/rule-api/effects.ts';
import { withFile } from './examples.ts';
import { ignitionFaults } from './ignition-fields.ts';

const FROM_BUTANE = 'That is a Butane field: run butane, or write the content as a data: URL in source.';

const ADVICE: Readonly<Record<string, string>> = {
  inline: FROM_BUTANE,
  local: FROM_BUTANE,
  trees: FROM_BUTANE,
  contents_local: 'That is a Butane field: run butane, or write the text in contents.',
  networkd: 'Write NetworkManager keyfiles under storage.files instead.',
};

export const ignitionUnknownField: Rule = {
  id: 'machine-config/ignition-unknown-field',
  severity: 'warning',
  summary: 'An Ignition config has a field that Ignition does not know.',
  why: "Ignition drops it. With Butane's contents.inline, the file is written empty.",
  source: 'coreos/ignition config/v3_5/types/schema.go',
  effect: FIELD_IS_DROPPED,
  help: 'Remove it, or check its indentation.',
  examples: {
    failing: withFile('path: /etc/motd, contents: {inline: hello}'),
    passing: withFile('path: /etc/motd, contents: {source: "data:,hello"}'),
  },
  check(cluster, report) {
    for (const { at, fault } of ignitionFaults(cluster)) {
      if (fault.code !== 'unknown-field') continue;
      const { path, key, known } = fault;
      // Leftovers of spec 2 that ask for nothing.
      if (['"root"', '{}'].includes(JSON.stringify(valueAt(at.value, ...path)))) continue;
      const meant = closest(key, known);
      const help = own(ADVICE, key) ?? (meant && `Write ${meant}.`);
      report({ at, path, part: 'key', message: `Ignition has no field ${quote(key)} here.`, help });
    }
  },
};
