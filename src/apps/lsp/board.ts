// The diagnostics that the editor shows.
import { resolve } from 'node:path';
import type { Connection } from 'vscode-languageserver/node';
import { groupBy } from '../../core/collections.ts';
import type { CheckResult, Finding } from '../../core/result.ts';
import type { Shown } from './code-actions.ts';
import { diagnosticOf, mirrorsOf } from './diagnostics.ts';

/** What one check has to say. */
export interface Outcome {
  cwd: string;
  clusters: readonly string[];
  /** By path, for every file of those clusters and any other that a finding lies in. */
  findings: ReadonlyMap<string, readonly Finding[]>;
}

export function outcomeOf(result: CheckResult | undefined, covered: Iterable<string>, cwd: string): Outcome {
  const { findings = [], clusters = [] } = result ?? {};
  return {
    cwd,
    clusters: clusters.map(({ layout, root }) => `${layout} ${resolve(cwd, root)}`),
    findings: new Map<string, readonly Finding[]>([
      ...[...covered].map((path): [string, Finding[]] => [path, []]),
      ...groupBy([...findings, ...findings.flatMap(mirrorsOf)], ({ file }) => resolve(cwd, file)),
    ]),
  };
}

export class Board {
  private readonly connection: Connection;
  private readonly uriOf: (path: string) => string;
  /** For each file with diagnostics, the clusters whose check gave them. */
  private readonly entries = new Map<string, { shown: readonly Shown[]; clusters: readonly string[] }>();

  constructor(connection: Connection, uriOf: (path: string) => string) {
    this.connection = connection;
    this.uriOf = uriOf;
  }

  paths(): string[] {
    return [...this.entries.keys()];
  }

  shownIn(path: string): readonly Shown[] {
    return this.entries.get(path)?.shown ?? [];
  }

  /**
   * The files on which an outcome is not the last word: those with diagnostics from other clusters too, as a base has
   * from each overlay, and those that have dropped out of its clusters.
   */
  alsoAffectedBy({ clusters, findings }: Outcome): string[] {
    return [...this.entries].flatMap(([path, entry]) => {
      const isSuperseded = entry.clusters.every((cluster) => clusters.includes(cluster));
      return (findings.has(path) ? !isSuperseded : isSuperseded) ? [path] : [];
    });
  }

  /** `trigger` gets an answer even where nothing changes for it. */
  publish({ cwd, clusters, findings }: Outcome, trigger: string): void {
    for (const [path, here] of findings) {
      if (here.length === 0 && path !== trigger && !this.entries.has(path)) continue;
      const shown = here.map((finding) => ({ finding, diagnostic: diagnosticOf(finding, cwd, this.uriOf) }));
      if (shown.length > 0) this.entries.set(path, { shown, clusters });
      else this.entries.delete(path);
      this.send(path);
    }
  }

  clear(path: string): void {
    this.entries.delete(path);
    this.send(path);
  }

  private send(path: string): void {
    const diagnostics = this.shownIn(path).map(({ diagnostic }) => diagnostic);
    void this.connection.sendDiagnostics({ uri: this.uriOf(path), diagnostics });
  }
}
