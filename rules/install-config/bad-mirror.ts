import type { Rule } from '../../src/core/rule.ts';
import { repositoryFault } from '../../src/model/install-config/names.ts';
import { refusal } from './config-rule.ts';
import { atTopLevel } from './examples.ts';

export const badMirror: Rule = refusal({
  id: 'install-config/bad-mirror',
  summary: 'A mirror or its source is not a repository.',
  why: 'Each is a fully qualified repository or a bare host, with no scheme, tag, digest, wildcard or trailing slash.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Write it like registry.example.com:5000/openshift/release.',
  examples: atTopLevel(
    "imageDigestSources: [{source: 'quay.io/a/b:1.0'}]",
    'imageDigestSources: [{source: quay.io/a/b}]',
  ),
  check({ imageDigestSources, imageContentSources }, { expects, needs }) {
    for (const { source, mirrors } of [...imageDigestSources.items, ...imageContentSources.items]) {
      for (const repository of [source, ...mirrors.items]) {
        const requirement = repositoryFault(repository.value);
        if (requirement) expects(repository, false, requirement);
      }
    }
    for (const { sourcePolicy, mirrors } of imageDigestSources.items)
      if (sourcePolicy.isSet) needs([mirrors], 'sourcePolicy needs a mirror');
  },
});
