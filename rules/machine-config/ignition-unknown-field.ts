import { FIELD_IS_DROPPED } from '../../src/rule-api/effects.ts';
import { closest, defineRule, onCluster, quote } from '../../src/rule-api/index.ts';
import { differsInCase } from '../../src/rule-api/install-config.ts';
import { own } from '../../src/rule-api/values.ts';
import { MACHINE_CONFIG } from './support/checks.ts';
import { withFile } from './support/examples.ts';
import { ignitionFaults } from './support/ignition-fields.ts';

const FROM_BUTANE = 'That is a Butane field: run butane, or write the content as a data: URL in source.';

const ADVICE: Readonly<Record<string, string>> = {
  inline: FROM_BUTANE,
  local: FROM_BUTANE,
  trees: FROM_BUTANE,
  contents_local: 'That is a Butane field: run butane, or write the text in contents.',
  networkd: 'Write NetworkManager keyfiles under storage.files instead.',
};

export const ignitionUnknownField = defineRule({
  id: 'machine-config/ignition-unknown-field',
  severity: 'warning',
  summary: 'An Ignition config has a field that Ignition does not know.',
  why: "Ignition drops it. With Butane's contents.inline, the file is written empty.",
  source: 'coreos/ignition config/v3_5/types/schema.go',
  effect: FIELD_IS_DROPPED,
  help: 'Remove it, or check its indentation.',
  examples: () => ({
    failing: withFile('path: /etc/motd, contents: {inline: hello}'),
    passing: withFile('path: /etc/motd, contents: {source: "data:,hello"}'),
  }),
  check: onCluster(MACHINE_CONFIG, (cluster) => {
    for (const { field, fault } of ignitionFaults(cluster)) {
      if (fault.code !== 'unknown-field' || differsInCase(fault)) continue;
      // Leftovers of spec 2 that ask for nothing.
      if (['"root"', '{}'].includes(JSON.stringify(field.value))) continue;
      const meant = closest(field.name, fault.known);
      const help = own(ADVICE, field.name) ?? (meant && `Write ${meant}.`);
      field.report(`Ignition has no field ${quote(field.name)} here.`, { part: 'key', help });
    }
  }),
});
