import { FIELD_IS_DROPPED } from '../../src/rule-api/effects.ts';
import { differsInCase, type Type } from '../../src/rule-api/go-types.ts';
import { closest, defineRule, fieldAt, quote } from '../../src/rule-api/index.ts';
import { isObject, own, type Path } from '../../src/rule-api/values.ts';
import { onIgnition } from './support/checks.ts';
import { withFile } from './support/examples.ts';
import type { IgnitionConfig } from './support/ignition-configs.ts';
import { faultsOf } from './support/ignition-faults.ts';
import { ignitionTypeOf, NEWEST_SPEC, snakeCase } from './support/ignition-fields.ts';

const FROM_BUTANE = 'That is a Butane field: run butane, or write the content as a data: URL in source.';

const ADVICE: Readonly<Record<string, string>> = {
  inline: FROM_BUTANE,
  local: FROM_BUTANE,
  trees: FROM_BUTANE,
  contents_local: 'That is a Butane field: run butane, or write the text in contents.',
  networkd: 'Write NetworkManager keyfiles under storage.files instead.',
};

function firstSpecWith(path: Path): number | undefined {
  const has = (within: Type | undefined, [step, ...rest]: Path): boolean => {
    if (!within || step === undefined) return within !== undefined;
    if (within.kind === 'list') return has(within.item, rest);
    return within.kind === 'struct' && has(own(within.fields, String(step)), rest);
  };
  return Array.from({ length: NEWEST_SPEC + 1 }, (_, spec) => spec).find((spec) => has(ignitionTypeOf(spec), path));
}

function adviceOn(
  { path, known }: { path: Path; known: readonly string[] },
  { butane }: IgnitionConfig,
): string | undefined {
  const name = String(path.at(-1));
  const first = butane ? undefined : firstSpecWith(path);
  if (first !== undefined) return `It comes with spec 3.${first}: raise ignition.version.`;
  const meant = closest(butane ? snakeCase(name) : name.replaceAll('_', ''), known);
  return (butane ? undefined : own(ADVICE, name)) ?? (meant && `Write ${meant}.`);
}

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
  check: onIgnition(({ at, path }, config) => {
    for (const fault of config.isNewer ? [] : faultsOf(config)) {
      if (fault.code !== 'unknown-field' || (!config.butane && differsInCase(fault))) continue;
      const field = fieldAt(config.cluster.report, at, ...path, ...fault.path);
      // Leftovers of spec 2 that ask for nothing.
      if (field.value === 'root' || (isObject(field.value) && field.entries.length === 0)) continue;
      field.report(`${config.butane ? 'Butane' : 'Ignition'} has no field ${quote(field.name)} here.`, {
        part: 'key',
        help: adviceOn(fault, config),
      });
    }
  }),
});
