import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { refusal } from './config-rule.ts';
import { atTopLevel } from './examples.ts';

const REFUSED_BY_INSTALLER = /^(?:azure|office|xbox)$|microsoft|windows|^login/;

/** Azure's own list. */
const RESERVED_WORDS =
  'access azure bing bizspark biztalk cortana directx dotnet dynamics excel exchange forefront groove hololens hyperv kinect lync msdn o365 office office365 onedrive onenote outlook powerpoint sharepoint skype visio visualstudio xbox';

export const azureReservedName: Rule = refusal({
  id: 'install-config/azure-reserved-name',
  summary: "The cluster's name is one that Azure reserves.",
  why: 'Azure refuses its trademarks in the names of resources that have a public endpoint.',
  source: 'openshift/installer pkg/validate/validate.go',
  help: 'Choose another name.',
  platform: 'azure',
  releases: { from: '4.22' },
  examples: atTopLevel('metadata: {name: windows-test}', 'metadata: {name: test}', 'azure', { release: '4.22' }),
  check({ metadata }, { fault }) {
    const { name } = metadata;
    const isRefused = REFUSED_BY_INSTALLER.test(name.value);
    if (isRefused || RESERVED_WORDS.split(' ').includes(name.value))
      fault(name, `is ${quote(name.value)}, which Azure reserves`, { severity: isRefused ? 'error' : 'warning' });
  },
});
