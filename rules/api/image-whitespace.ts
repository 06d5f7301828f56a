import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { manifest } from '../../src/rule-api/examples.ts';
import { TRIMMED } from '../../src/rule-api/formats.ts';
import { defineRule, on, REFUSED_LATER } from '../../src/rule-api/index.ts';
import { contrast } from './support/examples.ts';

export const imageWhitespace = defineRule(API_SERVER, {
  id: 'api/image-whitespace',
  summary: 'An image name starts or ends with white space.',
  why: 'The server refuses it in a Pod. A workload is accepted, and then cannot make its pods.',
  source: validationOf('core'),
  help: 'Remove the white space, which often comes from a block scalar or a template.',
  examples: () =>
    contrast(
      (image) => manifest('v1', 'Pod', `spec: {containers: [{name: app, image: "${image}"}]}`),
      'example.com/app:1 ',
      'example.com/app:1',
    ),
  check: on('core.Container', (container) => {
    const image = container.get('image');
    if (container.kind === 'Pod') image.must(TRIMMED);
    // In OpenShift a blank image stands for one that a trigger fills in.
    else if (image.value?.trim()) image.must(TRIMMED, REFUSED_LATER);
  }),
});
