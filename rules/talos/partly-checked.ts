import { defineRule, fieldAt } from '../../src/rule-api/index.ts';
import { isDescribed, onTalos, patched } from '../../src/rule-api/talos.ts';

export const partlyChecked = defineRule({
  id: 'talos/partly-checked',
  severity: 'note',
  summary: 'A patch was checked without its config, or a config is for a Talos that is only partly known.',
  why: 'Whether a patch applies, and whether the result is valid, depends on the config. Of Talos 1.14, only the kinds are known.',
  source: 'preflint',
  help: 'Name the config, and give the patch with --talos-patch.',
  examples: () => ({
    failing: { files: { 'patch.yaml': 'machine: {install: {disk: /dev/vda}}\n' } },
    passing: patched('machine: {install: {disk: /dev/vda}}'),
  }),
  check: onTalos((talos, { report }) => {
    const [patch, ...others] = talos.lonePatches ?? [];
    if (patch)
      fieldAt(report, patch.at).report(
        `This Talos patch${others.length > 0 ? ` and ${others.length} more beside it were` : ' was'} checked without a config, so only for keys, types and single settings.`,
      );
    for (const { version, origin, source } of talos.configs ?? [])
      if (!isDescribed(version) && source !== 'fragment')
        fieldAt(report, origin.at, ...origin.path).report(
          `This config is for Talos ${version.id}, whose keys and validation are not known here.`,
          { help: 'Run talosctl validate on it as well.' },
        );
  }),
});
