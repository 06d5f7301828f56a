// The proxy variables, as curl and oc read them. undici has an agent for this, but it prints a warning when used.
import { UsageError } from '../../core/errors.ts';

const variable = (name: string): string => process.env[name] || process.env[name.toUpperCase()] || '';

/** An entry of NO_PROXY is `*`, or a host or a domain above it, perhaps with a port. */
function isExempt({ hostname, port, protocol }: URL): boolean {
  const names = [hostname, `${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`];
  return variable('no_proxy')
    .toLowerCase()
    .split(/[\s,]+/)
    .map((entry) => entry.replace(/^\*?\./, ''))
    .some((entry) => entry === '*' || names.some((name) => `.${name}`.endsWith(`.${entry}`)));
}

export function proxyFor(address: URL): string | undefined {
  const name = address.protocol === 'https:' ? 'https_proxy' : 'http_proxy';
  const written = variable(name);
  if (!written || isExempt(address)) return undefined;
  const proxy = written.includes('://') ? written : `http://${written}`;
  if (/^https?:/i.test(proxy) && URL.canParse(proxy)) return proxy;
  // The value may hold a password, so it is not shown.
  throw new UsageError(`${name.toUpperCase()} is not a URL such as http://proxy.example.com:3128.`);
}
