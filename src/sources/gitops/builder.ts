// Reads a folder, a kustomization or a chart the way that a controller asks for.
import type { FileSystem } from '../../core/file-system.ts';
import type { ClusterInput } from '../../model/cluster-input.ts';
import type { Manifest } from '../../syntax/manifests.ts';
import type { ClusterPlan } from '../discovery/plan.ts';
import type { Installation } from '../helm/installation.ts';
import type { Kustomization } from '../kustomize/kustomization.ts';
import { builtInput } from '../planned-input.ts';
import { readPart } from '../read-part.ts';
import type { LoadContext } from '../source.ts';

export class Builder {
  readonly files: FileSystem;
  readonly #whole: ClusterPlan;
  readonly #context: LoadContext;
  readonly #counted = new Set<string>();

  constructor(whole: ClusterPlan, context: LoadContext) {
    this.files = context.files;
    this.#whole = whole;
    this.#context = context;
  }

  /** The first build for each program says, for all, that the program is absent. */
  #countFor(source: string): number | undefined {
    if (this.#counted.has(source)) return undefined;
    this.#counted.add(source);
    const parts = this.#whole.parts?.filter((part) => part.source === source) ?? [];
    return parts.length > 0 ? parts.find(({ buildCount }) => buildCount)?.buildCount : 1;
  }

  #plan(source: string, root: string, layout: ClusterPlan['layout']): ClusterPlan {
    const { reportOn } = this.#whole;
    return { source, root, layout, manifests: [], entries: [], reportOn, buildCount: this.#countFor(source) };
  }

  /** As it is read where nothing delivers it. */
  part(part: ClusterPlan): Promise<ClusterInput[]> {
    return readPart({ ...part, buildCount: this.#countFor(part.source) }, this.#context);
  }

  plainFiles(root: string, manifests: string[]): Promise<ClusterInput[]> {
    return readPart({ source: 'manifests', root, layout: 'folder', manifests, entries: [] }, this.#context);
  }

  async kustomization(root: Kustomization): Promise<ClusterInput[]> {
    const [plan, context] = [this.#plan('kustomize', root.folder, 'kustomization'), this.#context.at(root.folder)];
    return builtInput(plan, context, await (await import('../kustomize/read.ts')).readKustomized(plan, context, root));
  }

  async chart(root: string, installation: Installation): Promise<ClusterInput[]> {
    const [plan, context] = [this.#plan('helm', root, 'chart'), this.#context.at(root)];
    return builtInput(plan, context, await (await import('../helm/read.ts')).readChart(plan, context, installation));
  }
}

/** Marks the objects as applied by `by`. */
export function deliveredBy(by: Manifest, namespace: string | undefined, input: ClusterInput): ClusterInput {
  const delivery = { by, namespace };
  return { ...input, manifests: input.manifests.map((manifest) => ({ ...manifest, delivery })) };
}
