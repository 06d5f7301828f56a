import { atTopLevel } from '../../src/rule-api/examples.ts';
import { defineRule, quote } from '../../src/rule-api/index.ts';
import { INSTALLER, onPlatform } from '../../src/rule-api/install-config.ts';

const REFUSED_BY_INSTALLER = /^(?:azure|office|xbox)$|microsoft|windows|^login/;

/** Azure's own list. */
const RESERVED_WORDS =
  'access azure bing bizspark biztalk cortana directx dotnet dynamics excel exchange forefront groove hololens hyperv kinect lync msdn o365 office office365 onedrive onenote outlook powerpoint sharepoint skype visio visualstudio xbox';

export const azureReservedName = defineRule(INSTALLER, {
  id: 'install-config/azure-reserved-name',
  summary: "The cluster's name is one that Azure reserves.",
  why: 'Azure refuses its trademarks in the names of resources that have a public endpoint.',
  source: 'openshift/installer pkg/validate/validate.go',
  help: 'Choose another name.',
  releases: { from: '4.22' },
  examples: () => atTopLevel('metadata: {name: windows-test}', 'metadata: {name: test}', 'azure', { release: '4.22' }),
  check: onPlatform('azure', ({ metadata }) => {
    const { name } = metadata.fields;
    const isRefused = REFUSED_BY_INSTALLER.test(name.text);
    if (isRefused || RESERVED_WORDS.split(' ').includes(name.text))
      name.refuse(`is ${quote(name.text)}, which Azure reserves`, { severity: isRefused ? 'error' : 'warning' });
  }),
});
