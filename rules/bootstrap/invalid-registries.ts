import { stopsBootstrap } from '../../src/rule-api/effects.ts';
import { mirrorSet, sourceInstall } from '../../src/rule-api/examples.ts';
import {
  defineRule,
  type Example,
  type Field,
  fieldAt,
  onCluster,
  quote,
  type Reporter,
  relatedTo,
} from '../../src/rule-api/index.ts';
import { groupBy } from '../../src/rule-api/values.ts';
import { CONTENT_SOURCE_POLICY, installResources, type MirrorEntry, mirrorEntries } from '../../src/rule-api/views.ts';

const POLICY = 'mirrorSourcePolicy';
const HOST_LABEL = /^(?!-)[a-z\d-]+(?<!-)$/i;
const PATH_PART = /^[a-z\d]+(?:(?:[._]|__|-+)[a-z\d]+)*$/;

const isHost = (text: string): boolean => text.split('.').every((label) => HOST_LABEL.test(label));

function isRepository(text: string): boolean {
  const [host = '', ...parts] = text.split('/');
  return isHost(host.replace(/:\d+$/, '')) && parts.every((part) => PATH_PART.test(part));
}

function checkConflicts(entries: readonly MirrorEntry[], report: Reporter): void {
  for (const [source, alike] of groupBy(entries, (entry) => entry.source)) {
    const [sealed, open] = [alike.find(({ isSealed }) => isSealed), alike.find(({ isSealed }) => !isSealed)];
    if (sealed && open)
      fieldAt(report, sealed.at, ...sealed.path, POLICY).report(
        `This entry forbids contact with ${quote(source)}, but another entry for that source allows it.`,
        relatedTo(fieldAt(report, open.at, ...open.path, 'source'), 'This allows it.'),
      );
  }
}

function checkEntry(entry: MirrorEntry, report: Reporter): void {
  const { source, mirrors, isSealed } = entry;
  const field = fieldAt(report, entry.at, ...entry.path);
  if (isSealed && mirrors.includes(source))
    field.get(POLICY).report(`This entry forbids contact with ${quote(source)}, which is also one of its mirrors.`, {
      help: 'Remove the source from the mirrors.',
      effect: stopsBootstrap('is one of the mirrors'),
    });
  // The newer kinds have these patterns in their schemas.
  if (field.kind !== CONTENT_SOURCE_POLICY) return;
  const isWildcard = source.startsWith('*.') && isHost(source.slice(2));
  for (const name of [...(source && !isWildcard ? [field.get('source')] : []), ...field.get('mirrors').items])
    if (typeof name.value === 'string' && !isRepository(name.text))
      name.report(`${quote(name.text)} is not the name of a registry or a repository.`, {
        help: 'Write host[:port][/path], with no scheme, tag or closing slash, and the path in lower case.',
        effect: stopsBootstrap('invalid format for'),
      });
}

function checkWildcards(sources: Field): void {
  for (const scope of ['insecure', 'blocked', 'allowed'].flatMap((list) => sources.get(`${list}Registries`).items))
    if (typeof scope.value === 'string' && !/^(?:[^*]+|\*\.[^/@:*]*)$/.test(scope.text))
      scope.report(`${quote(scope.text)} is neither a registry nor a wildcard for a domain.`, {
        help: 'Write the registry in full, or *.DOMAIN with no port or path.',
        effect: stopsBootstrap('invalid entry for'),
      });
}

const tagsWith = (policy: string): Example =>
  sourceInstall('', {
    'openshift/digests.yaml': mirrorSet('Digest', 'NeverContactSource'),
    'openshift/tags.yaml': mirrorSet('Tag', policy),
  });

export const invalidRegistries = defineRule({
  id: 'bootstrap/invalid-registries',
  severity: 'error',
  summary: "The install's mirrors contradict each other, or a registry's name is malformed.",
  why: "The API server takes each object alone. Bootstrap merges all of them, with the install-config's mirrors, into the nodes' registries.conf.",
  source: 'openshift/machine-config-operator pkg/controller/container-runtime-config/helpers.go',
  releases: { from: '4.16' },
  effect: stopsBootstrap(`conflicting ${POLICY} is set for the same source`),
  help: `Give every entry for that source the same ${POLICY}. One without it allows contact.`,
  examples: () => ({ failing: tagsWith('AllowContactingSource'), passing: tagsWith('NeverContactSource') }),
  check: onCluster('install', (cluster, report) => {
    checkConflicts(mirrorEntries(cluster), report);
    for (const entry of mirrorEntries(cluster)) checkEntry(entry, report);
    for (const config of installResources(cluster))
      if (config.groupKind === 'Image.config.openshift.io') checkWildcards(config.get('spec.registrySources'));
  }),
});
