import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { pod } from '../../src/rule-api/examples.ts';
import { matching, oneOf, optional, parseQuantity, QUALIFIED_NAME } from '../../src/rule-api/formats.ts';
import { defineRule, exactlyOne, type FieldOf, type Format, on, pick } from '../../src/rule-api/index.ts';
import { contrast } from './support/examples.ts';

const NAMES = ['metadata.name', 'metadata.namespace', 'metadata.uid'];
const IN_FILE = oneOf(...NAMES, 'metadata.labels', 'metadata.annotations');
const IN_VARIABLE = oneOf(
  ...NAMES,
  'spec.nodeName',
  'spec.serviceAccountName',
  'status.hostIP',
  'status.hostIPs',
  'status.podIP',
  'status.podIPs',
);
const SUBSCRIPT = /^metadata\.(labels|annotations)\['(.*)'\]$/s;

const RESOURCE = matching(
  /^(?:limits|requests)\.(?:(?:cpu|memory|ephemeral-storage)$|hugepages-)/,
  'be "limits." or "requests." and then cpu, memory, ephemeral-storage or hugepages-SIZE',
);

const fieldPath =
  (whole: Format<string>): Format<string> =>
  (path) => {
    const [, map, key] = SUBSCRIPT.exec(path) ?? [];
    // spec.host is the old name of spec.nodeName.
    if (key === undefined) return whole(path === 'spec.host' ? 'spec.nodeName' : path);
    return QUALIFIED_NAME(map === 'labels' ? key : key.toLowerCase()) && 'have a valid key in its brackets';
  };

function isUnit(resource: string, divisor: string): boolean {
  const amount = parseQuantity(divisor) ?? 0;
  if (amount === 0) return true;
  // The server compares spellings, and keeps a sign, a leading zero or an exponent as it is written.
  if (/^[+0]+1[a-z]*$|e[-+]?\d/i.test(divisor)) return false;
  if (amount === 1) return true;
  if (resource.endsWith('.cpu')) return amount === 0.001;
  return [1, 2, 3, 4, 5, 6].some((power) => amount === (divisor.endsWith('i') ? 1024 : 1000) ** power);
}

function checkSource(
  source: FieldOf<'core.EnvVarSource' | 'core.DownwardAPIVolumeFile'>,
  fields: Format<string>,
): void {
  source.get('fieldRef.apiVersion').must(optional(oneOf('v1')));
  source.get('fieldRef.fieldPath').must(fieldPath(fields));
}

export const downwardApi = defineRule(API_SERVER, {
  id: 'api/downward-api',
  summary: 'A variable or file asks for something that the downward API does not give.',
  why: 'Only a few fields and resources of the pod can be read, and whole label or annotation maps only as files.',
  source: validationOf('core'),
  help: 'Use one of the fields that the message lists.',
  examples: () =>
    contrast(
      (path) => pod(`env: [{name: WHERE, valueFrom: {fieldRef: {fieldPath: ${path}}}}]`),
      'spec.hostname',
      'spec.nodeName',
    ),
  check: [
    on('core.EnvVarSource', (source) => checkSource(source, IN_VARIABLE)),
    on('core.DownwardAPIVolumeFile', (file) => {
      checkSource(file, IN_FILE);
      exactlyOne(file, pick(file, 'fieldRef', 'resourceFieldRef'));
      const resource = file.get('resourceFieldRef');
      if (resource.isSet) resource.get('containerName').need('a volume belongs to no one container');
    }),
    on('core.ResourceFieldSelector', (selector) => {
      const resource = selector.get('resource');
      if (resource.must(RESOURCE))
        selector
          .get('divisor')
          .must((divisor) =>
            isUnit(resource.value ?? '', divisor)
              ? undefined
              : 'be one unit: 1 or 1m for cpu, else 1, 1k, 1Ki, 1M, 1Mi and so on',
          );
    }),
  ],
});
