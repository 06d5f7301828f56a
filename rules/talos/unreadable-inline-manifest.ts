import { defineRule, fieldAt, listed } from '../../src/rule-api/index.ts';
import { inlineFilesOf, onTalos, patchedWith } from '../../src/rule-api/talos.ts';
import { isObject, isTemplateText, stringAt, subjectAt } from '../../src/rule-api/values.ts';

export const unreadableInlineManifest = defineRule({
  id: 'talos/unreadable-inline-manifest',
  severity: 'error',
  summary: 'An inline manifest is not YAML, or not a Kubernetes object.',
  why: 'talosctl validate looks only at its name. The control plane reads it after bootstrap.',
  source: 'siderolabs/talos internal/app/machined/pkg/adapters/k8s/manifest.go',
  effect: { outcome: 'silent', consequence: 'the config is taken, but nothing in this manifest is created.' },
  help: 'Give each document an apiVersion and a kind.',
  examples: () =>
    patchedWith(
      (value) =>
        `cluster: {inlineManifests: [{name: shop, contents: "{apiVersion: v1, ${value}metadata: {name: shop}}"}]}`,
      '',
      'kind: Namespace, ',
    ),
  check: onTalos((talos, { report }) => {
    const isTemplate = talos.isTemplate || talos.lonePatches;
    for (const one of (talos.configs ?? []).flatMap(inlineFilesOf).flatMap(({ documents }) => documents)) {
      const { fault, value, span } = one;
      if (isTemplate && isTemplateText(span.file.text.slice(span.start, span.end))) continue;
      if (fault) fieldAt(report, subjectAt(fault.span)).report(fault.message, { help: fault.help });
      const missing = ['apiVersion', 'kind'].filter((key) => !stringAt(value, key));
      const isEmpty = value === null || (isObject(value) && Object.keys(value).length === 0);
      if (!isEmpty && missing.length > 0)
        fieldAt(report, one).report(`This inline manifest has no ${listed(missing, 'or')}.`);
    }
  }),
});
