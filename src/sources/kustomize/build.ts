import type { Kustomization, KustomizationReader } from './kustomization.ts';
import type { Reference, Role } from './references.ts';

/** A kustomization with all that it leads to. */
export interface Build {
  root: Kustomization;
  /** In the order in which they are applied: bases first, the root last. */
  kustomizations: Kustomization[];
  references: Reference[];
  /** The references that lead back to a kustomization which is still being built. */
  cycles: Reference[];
}

export function buildOf(root: Kustomization, read: KustomizationReader): Build {
  const done = new Set<Kustomization>();
  const open = new Set<Kustomization>();
  const references: Reference[] = [];
  const cycles: Reference[] = [];
  function visit(kustomization: Kustomization, asPlugin: boolean): void {
    open.add(kustomization);
    for (const reference of kustomization.references) {
      // What a folder of plugins lists as resources are the plugins' settings.
      references.push(asPlugin ? { ...reference, role: 'setting' } : reference);
      const inner = reference.type === 'directory' ? read(reference.target) : undefined;
      if (inner && open.has(inner)) cycles.push(reference);
      else if (inner && !done.has(inner)) visit(inner, asPlugin || reference.role === 'plugin');
    }
    open.delete(kustomization);
    done.add(kustomization);
  }
  visit(root, false);
  return { root, kustomizations: [...done], references, cycles };
}

/** The files that a build names, in one role or in any. */
export function filesOf({ references }: Build, role?: Role): string[] {
  const named = references.filter(
    (reference) => reference.type === 'file' && (role ?? reference.role) === reference.role,
  );
  return [...new Set(named.map(({ target }) => target))];
}
