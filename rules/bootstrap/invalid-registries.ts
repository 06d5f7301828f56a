import { groupBy } from '../../src/core/collections.ts';
import { listAt, type Path } from '../../src/core/json.ts';
import type { Example, Problem, Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import type { Cluster } from '../../src/model/cluster.ts';
import { installResources } from '../../src/model/views/install-files.ts';
import { CONTENT_SOURCE_POLICY, type MirrorEntry, mirrorEntries } from '../../src/model/views/mirrors.ts';
import { sourceInstall } from '../../src/rule-api/examples.ts';
import { groupKindOf } from '../../src/syntax/manifests.ts';
import { stopsBootstrap } from '../machine-config/outcomes.ts';
import { mirrorSet } from './examples.ts';

const POLICY = 'mirrorSourcePolicy';
const HOST_LABEL = /^(?!-)[a-z\d-]+(?<!-)$/i;
const PATH_PART = /^[a-z\d]+(?:(?:[._]|__|-+)[a-z\d]+)*$/;

const isHost = (text: string): boolean => text.split('.').every((label) => HOST_LABEL.test(label));

function isRepository(text: string): boolean {
  const [host = '', ...parts] = text.split('/');
  return isHost(host.replace(/:\d+$/, '')) && parts.every((part) => PATH_PART.test(part));
}

function conflicts(entries: readonly MirrorEntry[]): Problem[] {
  return [...groupBy(entries, ({ source }) => source)].flatMap(([source, alike]) => {
    const [sealed, open] = [alike.find(({ isSealed }) => isSealed), alike.find(({ isSealed }) => !isSealed)];
    if (!sealed || !open) return [];
    return {
      at: sealed.at,
      path: [...sealed.path, POLICY],
      message: `This entry forbids contact with ${quote(source)}, but another entry for that source allows it.`,
      related: [{ at: open.at, path: [...open.path, 'source'], message: 'This allows it.' }],
    };
  });
}

function mirrorsItself({ at, path, source, mirrors, isSealed }: MirrorEntry): Problem[] {
  if (!isSealed || !mirrors.includes(source)) return [];
  return [
    {
      at,
      path: [...path, POLICY],
      message: `This entry forbids contact with ${quote(source)}, which is also one of its mirrors.`,
      help: 'Remove the source from the mirrors.',
      effect: stopsBootstrap('is one of the mirrors'),
    },
  ];
}

/** The newer kinds have these patterns in their schemas. */
function malformedNames({ at, path, source, mirrors }: MirrorEntry): Problem[] {
  if (at.identity?.kind !== CONTENT_SOURCE_POLICY) return [];
  const isWildcard = source.startsWith('*.') && isHost(source.slice(2));
  const names: [Path, string][] = mirrors.map((mirror, index) => [['mirrors', index], mirror]);
  if (source && !isWildcard) names.unshift([['source'], source]);
  return names
    .filter(([, name]) => !isRepository(name))
    .map(([field, name]) => ({
      at,
      path: [...path, ...field],
      message: `${quote(name)} is not the name of a registry or a repository.`,
      help: 'Write host[:port][/path], with no scheme, tag or closing slash, and the path in lower case.',
      effect: stopsBootstrap('invalid format for'),
    }));
}

function misplacedWildcards(cluster: Cluster): Problem[] {
  const configs = installResources(cluster).filter((each) => groupKindOf(each) === 'Image.config.openshift.io');
  return configs.flatMap((at) =>
    ['insecureRegistries', 'blockedRegistries', 'allowedRegistries'].flatMap((field) => {
      const list = ['spec', 'registrySources', field];
      return listAt(at.value, ...list).flatMap((scope, index) => {
        if (typeof scope !== 'string' || /^(?:[^*]+|\*\.[^/@:*]*)$/.test(scope)) return [];
        return {
          at,
          path: [...list, index],
          message: `${quote(scope)} is neither a registry nor a wildcard for a domain.`,
          help: 'Write the registry in full, or *.DOMAIN with no port or path.',
          effect: stopsBootstrap('invalid entry for'),
        };
      });
    }),
  );
}

const tagsWith = (policy: string): Example =>
  sourceInstall('', {
    'openshift/digests.yaml': mirrorSet('Digest', 'NeverContactSource'),
    'openshift/tags.yaml': mirrorSet('Tag', policy),
  });

export const invalidRegistries: Rule = {
  id: 'bootstrap/invalid-registries',
  severity: 'error',
  summary: "The install's mirrors contradict each other, or a registry's name is malformed.",
  why: "The API server takes each object alone. Bootstrap merges all of them, with the install-config's mirrors, into the nodes' registries.conf.",
  source: 'openshift/machine-config-operator pkg/controller/container-runtime-config/helpers.go',
  releases: { from: '4.16' },
  effect: stopsBootstrap(`conflicting ${POLICY} is set for the same source`),
  help: `Give every entry for that source the same ${POLICY}. One without it allows contact.`,
  examples: { failing: tagsWith('AllowContactingSource'), passing: tagsWith('NeverContactSource') },
  check(cluster, report) {
    const entries = mirrorEntries(cluster);
    const problems = [
      ...conflicts(entries),
      ...entries.flatMap(mirrorsItself),
      ...entries.flatMap(malformedNames),
      ...misplacedWildcards(cluster),
    ];
    for (const problem of problems) report(problem);
  },
};
