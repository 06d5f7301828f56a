import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { type Details, defineRule, type Field, type Format, on } from '../../src/rule-api/index.ts';
import { contrast, podWithVolume } from './support/examples.ts';

const MODE: Format<number> = (mode) =>
  mode < 0 || mode > 0o777 ? 'be from 0 to 0777 in octal, which is 511' : undefined;

function checkMode(mode: Field<number>): void {
  if (mode.value === undefined || !MODE(mode.value)) return;
  const text = `0${mode.value}`;
  const octal: Details = {
    help: `Write ${text}, or ${Number.parseInt(text, 8)} in JSON.`,
    fix: { title: 'Write the mode in octal', certain: true, edit: { op: 'spell', path: mode.path, text } },
  };
  mode.must(MODE, /^0[0-7]{3}$/.test(text) ? octal : {});
}

export const fileMode = defineRule(API_SERVER, {
  id: 'api/file-mode',
  summary: 'A file mode is above 0777.',
  why: 'Without a leading zero, YAML reads 644 as a decimal number, which is 01204 in octal.',
  source: validationOf('core'),
  help: 'Write the mode in octal with a leading zero, such as 0644.',
  examples: () => contrast((mode) => podWithVolume(`configMap: {name: demo, defaultMode: ${mode}}`), '644', '0644'),
  check: [
    on(
      [
        'core.ConfigMapVolumeSource',
        'core.SecretVolumeSource',
        'core.DownwardAPIVolumeSource',
        'core.ProjectedVolumeSource',
      ],
      (volume) => checkMode(volume.get('defaultMode')),
    ),
    on(['core.KeyToPath', 'core.DownwardAPIVolumeFile'], (file) => checkMode(file.get('mode'))),
  ],
});
