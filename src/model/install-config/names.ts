// The forms of name that the installer checks.
import { isSubdomain, LABEL_FORM, LONGEST_DOMAIN } from '../../core/go/names.ts';
import { parseIp } from '../../core/go/network.ts';

export { isSubdomain, LONGEST_DOMAIN };

export const SUBDOMAIN = 'consist of lower-case letters, digits, hyphens and dots, with a letter or digit at each end';

export const isDomain = (name: string): boolean => isSubdomain(name.replace(/\.$/, ''));

export const isHost = (name: string): boolean => parseIp(name) !== undefined || isSubdomain(name);

export const HOST_ALONE = 'be an IP address or a lower-case host name, with no scheme or port';

export const isUuid = (id: string): boolean => /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i.test(id);

/** As Go's UUID libraries read one: also bare, in braces or as a URN. */
export const isUuidInAnyForm = (id: string): boolean =>
  /^[\da-f]{32}$/i.test(id) || isUuid(id.replace(/^urn:uuid:|^\{(.*)\}$/i, '$1'));

const isRegistry = (name: string): boolean =>
  name
    .replace(/:\d+$/, '')
    .split('.')
    .every((label) => LABEL_FORM.test(label.toLowerCase()));

const isPathComponent = (name: string): boolean => name.split(/\.|__?|-+/).every((word) => /^[a-z\d]+$/.test(word));

const LONGEST_REPOSITORY = 255;

/** What a mirror or its source must do, where it is neither a fully qualified repository nor a bare host. */
export function repositoryFault(name: string): string | undefined {
  const [registry = '', ...components] = name.split('/');
  if (components.length === 0)
    return isSubdomain(name.replace(/:\w[\w.-]*$/, '')) ? undefined : 'be a repository or a lower-case host name';
  if (name.includes('://')) return 'have no scheme';
  if (components.some((component) => /[:@]/.test(component))) return 'have no tag or digest';
  if (!components.every(isPathComponent) || name.length > LONGEST_REPOSITORY)
    return 'have a lower-case repository path with no trailing slash';
  if (!isRegistry(registry) && !isPathComponent(registry)) return "start with a registry's host name";
  const isShort =
    registry === 'docker.io'
      ? components.length === 1
      : registry === 'index.docker.io' || !/[.:]|^localhost$/.test(registry);
  return isShort ? 'be fully qualified, like docker.io/library/busybox' : undefined;
}

export const isTimeServer = (name: string): boolean => parseIp(name) !== undefined || isDomain(name);

export const TIME_SERVER = 'be an IP address or a lower-case domain';
