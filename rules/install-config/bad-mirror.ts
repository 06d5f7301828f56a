import { atTopLevel } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule, fieldsOf } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig, repositoryFault } from '../../src/rule-api/install-config.ts';

export const badMirror = defineRule(INSTALLER, {
  id: 'install-config/bad-mirror',
  summary: 'A mirror or its source is not a repository.',
  why: 'Each is a fully qualified repository or a bare host, with no scheme, tag, digest, wildcard or trailing slash.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Write it like registry.example.com:5000/openshift/release.',
  examples: () =>
    atTopLevel("imageDigestSources: [{source: 'quay.io/a/b:1.0'}]", 'imageDigestSources: [{source: quay.io/a/b}]'),
  check: onInstallConfig(({ imageDigestSources, imageContentSources }) => {
    for (const { source, mirrors } of fieldsOf([...imageDigestSources.knownItems, ...imageContentSources.knownItems])) {
      checkEach([source, ...mirrors.knownItems], (repository) => {
        const requirement = repositoryFault(repository.text);
        if (requirement) repository.refuseValue(`it must ${requirement}`);
      });
    }
    checkEach(imageDigestSources.knownItems, ({ fields: { sourcePolicy, mirrors } }) => {
      if (sourcePolicy.isSet) mirrors.need('sourcePolicy needs a mirror');
    });
  }),
});
