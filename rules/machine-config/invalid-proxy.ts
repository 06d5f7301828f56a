import { checkEach, defineRule } from '../../src/rule-api/index.ts';
import { onSpec3 } from './support/checks.ts';
import { cannotRender, NOT_VALID } from './support/effects.ts';
import { ignitionFile } from './support/examples.ts';
import { isHttpUrl } from './support/source-url.ts';

const withProxy = (httpProxy: string): object => ({ ignition: { version: '3.4.0', proxy: { httpProxy } } });

export const invalidProxy = defineRule({
  id: 'machine-config/invalid-proxy',
  severity: 'error',
  summary: 'The proxy of an Ignition config is not an http: or https: URL.',
  why: 'Ignition takes neither a bare host nor an empty text.',
  source: 'coreos/ignition config/v3_5/types/proxy.go',
  effect: cannotRender(NOT_VALID),
  help: 'Write it as http://HOST:PORT, or leave it out.',
  examples: () => ({
    failing: ignitionFile(withProxy('proxy.example.com:3128')),
    passing: ignitionFile(withProxy('http://proxy.example.com:3128')),
  }),
  check: onSpec3((root) =>
    checkEach([root.get('ignition.proxy.httpProxy'), root.get('ignition.proxy.httpsProxy')], (proxy) => {
      if (proxy.exists && !isHttpUrl(proxy.text)) proxy.refuse('must be an http: or https: URL');
    }),
  ),
});
