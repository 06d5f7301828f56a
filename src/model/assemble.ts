import { join } from 'node:path';
import { valueAt } from '../core/json.ts';
import { CACHE, memoize, memoizeLast } from '../core/memoize.ts';
import { hasPlaceholder } from '../core/placeholders.ts';
import type { Release } from '../core/releases.ts';
import type { Problem, Reporter } from '../core/rule.ts';
import { admit } from '../schema/admission.ts';
import type { SchemaFault } from '../schema/fault.ts';
import type { Admission } from '../schema/kind-schema.ts';
import type { SchemaStore } from '../schema/schema-set.ts';
import type { Manifest } from '../syntax/manifests.ts';
import type { YamlDocument } from '../syntax/yaml/documents.ts';
import { readEmbedded } from '../syntax/yaml/embedded.ts';
import type { Cluster, Resource } from './cluster.ts';
import type { ClusterInput } from './cluster-input.ts';
import { asWritten } from './install-config/assembled.ts';
import { readInstallConfig } from './install-config/install-config.ts';
import { CLUSTER_CONFIG } from './install-directory.ts';
import { readable } from './readable-object.ts';
import { detectTarget, type Surroundings, type Target } from './target.ts';

export interface AssemblyContext extends Pick<Cluster, 'assumptions' | 'placeholder'> {
  schemas: SchemaStore;
  /** Where the user has named a release. */
  target?: Target;
  surroundings?: Surroundings;
  session?: object;
}

// An editor meets the same install-config at each save of another file.
const installConfigOf = memoizeLast(readInstallConfig);
const copyIn = memoize((holder: Manifest) => readEmbedded(holder, ['data', 'install-config'])[0]);

function generatedInstallConfig({ root, layout, manifests }: ClusterInput): YamlDocument | undefined {
  if (layout !== 'generated') return undefined;
  const path = join(root, CLUSTER_CONFIG);
  const holder = manifests.find(({ file }) => file.source.path === path);
  return holder && copyIn(holder);
}

function resourceOf(
  manifest: Manifest,
  admission: Admission,
  variables: RegExp | undefined,
  report: Reporter,
): Resource {
  const resource: Resource = Object.assign(readable(manifest, report), admission);
  if (manifest.delivery && resource.schema?.namespaced !== false) resource.namespace ??= manifest.delivery.namespace;
  // A variable is a text whatever it stands for, so what decoding says of it is void.
  const isKnown = ({ path }: SchemaFault): boolean =>
    ![...path, valueAt(manifest.value, ...path)].some((part) => variables && hasPlaceholder(part, variables));
  if (!variables || resource.faults.every(isKnown)) return resource;
  resource.voidFaults = resource.faults.filter((fault) => !isKnown(fault));
  resource.faults = resource.faults.filter(isKnown);
  return resource;
}

type Reporting = Pick<Cluster, 'problems' | 'report'>;

function reportingFor({ installedBy }: Pick<ClusterInput, 'installedBy'>): Reporting {
  const problems: Problem[] = [];
  return { problems, report: (problem) => void problems.push(...(installedBy ? asWritten(problem) : [problem])) };
}

// An unchanged object stays the same one for a whole session, and so keeps its views. Its fields report to one place.
const keptResourceOf = memoizeLast(resourceOf);
const reportingOf = memoize((_session: object) => reportingFor({}));

/** Picks the release and its schemas, and fits what has been read to them. */
export function assembleCluster(input: ClusterInput, context: AssemblyContext): Cluster {
  const { manifests, installConfig, agentConfig } = input;
  const { assumptions, placeholder, target = detectTarget(input, context.surroundings) } = context;
  const { release } = target;
  const generated = generatedInstallConfig(input);
  const document = generated ?? installConfig;
  const schemas = context.schemas.forCluster(release, manifests, document?.value);
  const session = input.installedBy ? undefined : context.session;
  const { problems, report } = session ? reportingOf(session) : reportingFor(input);
  const toResource = session ? keptResourceOf : resourceOf;
  return Object.assign(
    { target, release, schemas, assumptions, placeholder, report, problems, [CACHE]: undefined },
    input,
    {
      resources: manifests.map((manifest) => toResource(manifest, admit(manifest, schemas), input.variables, report)),
      installConfig: document && installConfigOf(document, release, generated !== undefined, placeholder),
      asRelease: (other: Release) =>
        assembleCluster(input, {
          ...context,
          session: undefined,
          schemas: context.schemas.lenient(),
          target: { ...target, release: other },
        }),
      configCount: input.configCount ?? [installConfig, agentConfig].filter(Boolean).length,
    },
  );
}
