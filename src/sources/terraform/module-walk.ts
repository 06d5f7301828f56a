// Follows a root module through its variable files and its local modules, and gathers the clusters on the way.
import { basename, dirname, resolve, sep } from 'node:path';
import type { Parser } from 'web-tree-sitter';
import type { Span } from '../../core/source-file.ts';
import { readUnparsed } from '../../syntax/unparsed.ts';
import type { LoadContext } from '../source.ts';
import { calledModule } from './called-module.ts';
import { declarationsOf, inputsOf, secretsOf } from './configuration.ts';
import type { Declaration } from './declaration.ts';
import { addBaseOcpVpc } from './ibm/base-ocp-vpc.ts';
import { addLandingZone, overrideOf } from './ibm/landing-zone.ts';
import { addLoneOverride, readOverride } from './ibm/override.ts';
import { addResources, isPool } from './ibm/provider.ts';
import { type ModuleSource, providerVersionOf, sourceOf } from './ibm/sources.ts';
import type { Follower, IbmCluster, TerraformModel, Version } from './model.ts';
import type { Module } from './module.ts';
import { OVERRIDE_FILE } from './recognise.ts';
import type { Scope } from './values/evaluate.ts';
import { fieldOf, jsonValueOf, textOf, unknown, type Value } from './values/value.ts';
import { type Inputs, scopeOf } from './values/variables.ts';

/** Modules that call one another in a ring, or many times over, are followed no further than this. */
const MAX_CALLS = 200;

/** A copy of the landing zone's repository has its patterns at the same paths. */
const COPIED_PATTERN = /\/(patterns\/\w+\/module)$/;

export class ModuleWalk {
  readonly #model: TerraformModel;
  readonly #root: Module;
  readonly #context: LoadContext;
  readonly #parser: Parser;
  readonly #provider: Version | undefined;
  readonly #visited = new Set<Module>();
  readonly #jsonFiles = new Map<string, Value | undefined>();
  /** The folders in which worker pools are declared, and the sources of modules that are named for them. */
  readonly #poolHomes = new Set<string>();
  readonly #clusterHomes = new Map<IbmCluster, string>();
  #calls = 0;
  #callsLandingZone = false;

  constructor(model: TerraformModel, root: Module, context: LoadContext, parser: Parser) {
    this.#model = model;
    this.#root = root;
    this.#context = context;
    this.#parser = parser;
    this.#provider = providerVersionOf(root);
  }

  run(): void {
    const root = this.#root;
    // By convention a folder in `modules/` is called by another, whose arguments replace its defaults.
    const isCalled = basename(dirname(root.folder)) === 'modules' && root.variableFiles.length === 0;
    const open: Inputs = new Map([...root.variables].map(([name, { locate }]) => [name, unknown(locate)]));
    for (const inputs of isCalled ? [open] : inputsOf(root)) {
      this.#calls = 0;
      const scope = this.#visit(root, inputs, () => []);
      if (!this.#callsLandingZone) this.#addOwnOverride(scope);
    }
    // A pool of another module may be this cluster's, and untainted.
    for (const [cluster, home] of this.#clusterHomes)
      if ([...this.#poolHomes].some((other) => other !== home)) cluster.pools = [...cluster.pools, []];
  }

  /** A pattern that has been copied and changed still reads its override by the same variables. */
  #addOwnOverride(scope: Scope): void {
    const { variables, locate } = this.#root;
    const names = ['override', 'override_json_string'].filter((name) => variables.has(name));
    const entries = new Map(names.map((name) => [name, scope.member('var', name) ?? unknown(locate)]));
    const override = overrideOf({ kind: 'map', entries, locate }, this.#jsonFile);
    if (override) addLoneOverride(this.#model, override);
  }

  #visit(module: Module, inputs: Inputs, outerFollowers: () => readonly Follower[]): Scope {
    this.#visited.add(module);
    const scope = scopeOf(module, inputs, this.#root.folder, this.#jsonFile);
    const declarations = declarationsOf(module, scope, this.#secrets).map((declaration) => ({
      ...declaration,
      followers: () => [...declaration.followers(), ...outerFollowers()],
    }));
    const before = this.#model.clusters.length;
    if (declarations.some(isPool)) this.#poolHomes.add(module.folder);
    addResources(this.#model, declarations, this.#provider);
    for (const call of declarations) if (call.type === 'module') this.#follow(call, module.folder);
    for (const cluster of this.#model.clusters.slice(before))
      if (!this.#clusterHomes.has(cluster)) this.#clusterHomes.set(cluster, module.folder);
    return scope;
  }

  #follow(call: Declaration, from: string): void {
    const path = textOf(fieldOf(call.arguments, 'source')) ?? '';
    if (/worker[-_]?pool/i.test(path)) this.#poolHomes.add(path);
    const folder = /^\.\.?\//.test(path) ? resolve(from, path) : undefined;
    const pattern = folder && COPIED_PATTERN.exec(folder.replaceAll(sep, '/'))?.[1];
    const source: ModuleSource | undefined = pattern ? { name: 'landing-zone', folder: pattern } : sourceOf(call);
    if (source?.name === 'base-ocp-vpc') addBaseOcpVpc(this.#model, call, source);
    else if (source) {
      this.#callsLandingZone = true;
      addLandingZone(this.#model, call, source, this.#jsonFile);
    } else if (folder && call.arguments.kind === 'map' && this.#calls++ < MAX_CALLS) {
      const child = calledModule(this.#context, this.#parser, folder);
      if (child) this.#visit(child, call.arguments.entries, call.followers);
    }
  }

  readonly #jsonFile = (name: string): Value | undefined => {
    const { files } = this.#context;
    const path = resolve(this.#root.folder, name);
    if (!this.#jsonFiles.has(path) && path.endsWith('.json') && files.typeOf(path) === 'file') {
      const { source, unreadable } = readUnparsed(files, path);
      const isOverride = basename(path) === OVERRIDE_FILE && !unreadable;
      this.#jsonFiles.set(path, isOverride ? readOverride(this.#model, source) : jsonValueOf(source));
    }
    return this.#jsonFiles.get(path);
  };

  readonly #secrets = (): Span[] => [...this.#visited].flatMap(secretsOf);
}
