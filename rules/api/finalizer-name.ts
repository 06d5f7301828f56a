import { API_SERVER } from '../../src/rule-api/effects.ts';
import { allOf, QUALIFIED_NAME } from '../../src/rule-api/formats.ts';
import { defineRule, formats, onMetadata } from '../../src/rule-api/index.ts';
import { contrast, withMetadata } from './support/examples.ts';

const STANDARD = ['kubernetes', 'orphan', 'foregroundDeletion'];

const WITH_DOMAIN = allOf(QUALIFIED_NAME, (name) =>
  name.includes('/') || STANDARD.includes(name) ? undefined : 'have a domain, as in example.com/cleanup',
);

/** The built-in groups whose validation does not go through that of the core group. */
const LENIENT_GROUPS =
  /^(?:policy|(?:admissionregistration|apiextensions|apiregistration|coordination|events|node)\.k8s\.io)$/;

export const finalizerName = defineRule(API_SERVER, {
  id: 'api/finalizer-name',
  summary: 'A finalizer has a name that the server refuses.',
  why: 'Most built-in kinds take only the three standard finalizers and those with a domain. No object can both orphan its dependents and wait for them.',
  source: 'kubernetes/apimachinery pkg/api/validation/objectmeta.go; kubernetes/kubernetes pkg/apis/core/validation',
  help: 'Write the finalizer as its controller knows it, such as example.com/cleanup.',
  examples: () =>
    contrast((name) => withMetadata(`name: demo, finalizers: [${name}]`), 'cleanup', 'example.com/cleanup'),
  check: [
    onMetadata('own', (metadata, { schema, group, kind }) => {
      const finalizers = metadata.get('finalizers').items;
      if (finalizers.length === 0) return;
      const strict = schema?.type === 'builtin' && !LENIENT_GROUPS.test(group) && kind !== 'Event';
      for (const finalizer of finalizers) finalizer.must(strict ? WITH_DOMAIN : QUALIFIED_NAME);
      if (finalizers.some(({ value }) => value === 'orphan'))
        finalizers.find(({ value }) => value === 'foregroundDeletion')?.refuseValue('"orphan" is there too');
    }),
    formats('core.NamespaceSpec', { finalizers: WITH_DOMAIN }),
  ],
});
