// What waits for what in a module. It is told from the addresses that each block mentions, whatever the expression.
import { memoize } from '../../core/memoize.ts';
import type { Block } from '../../syntax/hcl/tree.ts';
import type { Module } from './module.ts';

const REFERENCE = /(?<![\w.-])(?:data\.)?[a-z][\w-]*\.[a-z_][\w-]*/gi;

/** The provider through which a type of resource talks to a Kubernetes API. */
export const kubernetesProviderOf = (type: string): string | undefined => /^(kubernetes|helm|kubectl)_/.exec(type)?.[1];

export const subscribesToOperatorHub = (text: string): boolean =>
  /\bSubscription\b/.test(text) && /\b(?:redhat|certified|community)-operators\b/.test(text);

export const referencesIn = (text: string): string[] =>
  text.replace(/^[ \t]*(?:#|\/\/).*/gm, '').match(REFERENCE) ?? [];

/** For each address, those that refer to it. A Kubernetes resource refers to its provider. */
const dependentsIn = memoize(({ blocks, locals }: Module): Map<string, string[]> => {
  const dependents = new Map<string, string[]>();
  const add = (address: string, references: readonly string[]): void => {
    for (const reference of references) {
      const known = dependents.get(reference);
      if (known) known.push(address);
      else dependents.set(reference, [address]);
    }
  };
  for (const [address, block] of blocks)
    add(address, [...referencesIn(block.text()), `provider.${kubernetesProviderOf(block.labels[0] ?? '')}`]);
  for (const [name, { locate }] of locals) {
    const { file, start, end } = locate();
    add(`local.${name}`, referencesIn(file.text.slice(start, end)));
  }
  return dependents;
});

/** These addresses, and all that Terraform handles only after one of them. */
export function downstreamOf(module: Module, addresses: readonly string[]): Set<string> {
  const reached = new Set(addresses);
  for (const address of reached) for (const next of dependentsIn(module).get(address) ?? []) reached.add(next);
  return reached;
}

export type Addressed = readonly [address: string, block: Block];

const kubernetesUsersIn = memoize(({ blocks }: Module) =>
  [...blocks].flatMap((user) => {
    const [, { type, labels }] = user;
    const provider = type === 'resource' || type === 'data' ? kubernetesProviderOf(labels[0] ?? '') : undefined;
    return provider === undefined ? [] : [{ user, isTied: blocks.has(`provider.${provider}`) }];
  }),
);

/**
 * The Kubernetes and Helm resources that use the cluster at an address. Where their provider is configured outside
 * the module, nothing ties them to any cluster, and they are taken to be meant for this one.
 */
export function usersOf(module: Module, address: string): Addressed[] {
  const downstream = downstreamOf(module, [address]);
  return kubernetesUsersIn(module).flatMap(({ user, isTied }) => (!isTied || downstream.has(user[0]) ? [user] : []));
}
