import { imageFault, imagesOf } from '../../src/rule-api/images.ts';
import { type Cluster, defineRule, type Field, onKind, onPod } from '../../src/rule-api/index.ts';
import { neverPulled } from './support/effects.ts';
import { podOf } from './support/examples.ts';

/** Marks, words in capitals and the schemes of build tools. api/image-whitespace has the spaces at the ends. */
const TO_BE_FILLED = /[$<{%*#]|\.\.\.|__|(?:^|[/:@_-])[A-Z]{3,}(?:$|[/:_-])|^(?:ko|bazel):|^\s|\s$|^[^/:]*$/;

function checkName(image: Field, layout?: Cluster['layout']): void {
  // A chart leaves the tag empty for whoever installs it.
  if (layout === 'chart' && image.text.endsWith(':')) return;
  if (image.text && !TO_BE_FILLED.test(image.text)) image.holding(image.text).must(imageFault);
}

export const invalidName = defineRule({
  id: 'image/invalid-name',
  severity: 'warning',
  summary: 'The name of an image cannot be parsed.',
  why: 'The API server takes any text, and the kubelet then refuses it. It is a warning because a pipeline or a webhook often rewrites images.',
  source: 'distribution/reference regexp.go; kubernetes/kubernetes pkg/kubelet/images/image_manager.go',
  effect: neverPulled('InvalidImageName'),
  help: 'Write it as registry/path:tag or registry/path@sha256:digest.',
  examples: () => ({ failing: podOf('https://example.com/app'), passing: podOf('example.com/app') }),
  check: [
    onPod('any', (pod, { layout }) => {
      for (const { field } of imagesOf(pod)) checkName(field, layout);
    }),
    onKind('CatalogSource.operators.coreos.com', (catalog, { layout }) => checkName(catalog.get('spec.image'), layout)),
    onKind('ClusterImageSet.hive.openshift.io', (set) => checkName(set.get('spec.releaseImage'))),
  ],
});
