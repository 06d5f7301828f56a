import { groupBy } from '../../core/collections.ts';
import type { Leaf } from './fields.ts';
import type { ConfigFields } from './install-config.ts';
import { repositoryFault } from './names.ts';

/** Registries whose certificates come from a public authority. */
const PUBLIC_DOMAINS = [
  'quay.io',
  'docker.io',
  'ghcr.io',
  'gcr.io',
  'pkg.dev',
  'icr.io',
  'ecr.aws',
  'amazonaws.com',
  'amazonaws.com.cn',
  'azurecr.io',
  'azurecr.us',
  'ocir.io',
  'jfrog.io',
  'gitlab.com',
  'k8s.io',
  'redhat.io',
  'redhat.com',
  'openshift.org',
];

export const registryOf = (repository: string): string => repository.replace(/^https?:\/\//, '').split('/')[0] ?? '';

const isPublic = (registry: string): boolean =>
  PUBLIC_DOMAINS.some((domain) => `.${registry.replace(/:\d+$/, '')}`.endsWith(`.${domain}`));

/** The first well-formed mirror on each registry that is not a public service. */
export function privateMirrors({ imageDigestSources, imageContentSources }: ConfigFields): Leaf<string>[] {
  const mirrors = [...imageDigestSources.items, ...imageContentSources.items]
    .flatMap((entry) => entry.mirrors.items)
    .filter(({ value }) => !repositoryFault(value) && !isPublic(registryOf(value)));
  return [...groupBy(mirrors, ({ value }) => registryOf(value)).values()].flatMap((same) => same.slice(0, 1));
}
