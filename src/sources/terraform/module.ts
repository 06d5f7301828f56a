// The files of one folder, put together as Terraform does.
import { basename } from 'node:path';
import type { Parser } from 'web-tree-sitter';
import { compareText } from '../../core/collections.ts';
import { firstLineOf, type SourceFile } from '../../core/source-file.ts';
import { parseHcl } from '../../syntax/hcl/hcl.ts';
import { parseJsonSyntax } from '../../syntax/hcl/json.ts';
import {
  type Block,
  type Body,
  blocksOf,
  type Expression,
  type Locator,
  type SyntaxFault,
} from '../../syntax/hcl/tree.ts';
import { isConfiguration, isVariableFile, LOCK_FILE } from './recognise.ts';

export interface VariableFile {
  assignments: Body['attributes'];
  /** Whether Terraform reads it without being told to. */
  isAutomatic: boolean;
}

export interface Module {
  folder: string;
  /** The start of its first file. */
  locate: Locator;
  /** Resources, data sources, module calls and providers, by the address that refers to each. */
  blocks: ReadonlyMap<string, Block>;
  variables: ReadonlyMap<string, Block>;
  locals: ReadonlyMap<string, Expression>;
  requiredProviders: readonly Expression[];
  lockedProviders: readonly Block[];
  /** In the order of reading: a later one wins. */
  variableFiles: readonly VariableFile[];
  faults: readonly SyntaxFault[];
}

const isOverride = (path: string): boolean => /(?:^|_)override\.tf(?:\.json)?$/.test(basename(path));
const isMainVariableFile = (path: string): boolean => /^terraform\.tfvars(?:\.json)?$/.test(basename(path));

/** Overrides come after the files that they change, and `terraform.tfvars` before the other variable files. */
const rankOf = ({ path }: SourceFile): number => Number(isOverride(path)) - Number(isMainVariableFile(path));

const typeOf = ({ type, labels }: Block): string | undefined => (type === 'dynamic' ? labels[0] : type);

/** An override replaces arguments one by one, and nested blocks by their type. */
function overridden(base: Block, override: Block): Block {
  const replaced = new Set(override.blocks.map(typeOf));
  return {
    ...base,
    attributes: new Map([...base.attributes, ...override.attributes]),
    blocks: [...base.blocks.filter((block) => !replaced.has(typeOf(block))), ...override.blocks],
    text: () => `${base.text()}\n${override.text()}`,
  };
}

function byName(blocks: readonly Block[], nameOf: (block: Block) => string): Map<string, Block> {
  const named = new Map<string, Block>();
  for (const block of blocks) {
    const base = named.get(nameOf(block));
    named.set(nameOf(block), base ? overridden(base, block) : block);
  }
  return named;
}

/** A provider's aliases are merged into it, since only what they refer to is of interest. */
const addressOf = ({ type, labels }: Block): string => (type === 'resource' ? labels : [type, ...labels]).join('.');

export function readModule(parser: Parser, folder: string, sources: readonly [SourceFile, ...SourceFile[]]): Module {
  const faults: SyntaxFault[] = [];
  const ordered = sources.toSorted((a, b) => rankOf(a) - rankOf(b) || compareText(a.path, b.path));
  const bodies = (isWanted: (path: string) => boolean): (Body & { path: string })[] =>
    ordered
      .filter(({ path }) => isWanted(path))
      .flatMap((file) => {
        const { path } = file;
        const parsed = path.endsWith('.json')
          ? parseJsonSyntax(parser, file, isConfiguration(path))
          : parseHcl(parser, file);
        if ('body' in parsed) return [{ ...parsed.body, path }];
        faults.push(parsed.fault);
        return [];
      });
  const configuration = bodies(isConfiguration);
  const all = (type: string): Block[] => configuration.flatMap((body) => blocksOf(body, type));
  return {
    folder,
    locate: () => firstLineOf(sources[0]).locate([]),
    blocks: byName(['resource', 'data', 'module', 'provider'].flatMap(all), addressOf),
    variables: byName(all('variable'), ({ labels }) => labels[0] ?? ''),
    locals: new Map(all('locals').flatMap(({ attributes }) => [...attributes])),
    requiredProviders: all('terraform')
      .flatMap((block) => blocksOf(block, 'required_providers'))
      .flatMap(({ attributes }) => [...attributes.values()]),
    lockedProviders: bodies((path) => path.endsWith(LOCK_FILE)).flatMap((body) => blocksOf(body, 'provider')),
    variableFiles: bodies(isVariableFile).map(({ attributes, path }) => ({
      assignments: attributes,
      isAutomatic: isMainVariableFile(path) || /\.auto\.tfvars(?:\.json)?$/.test(path),
    })),
    faults,
  };
}
