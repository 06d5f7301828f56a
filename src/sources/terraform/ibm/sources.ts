// Which published module a call names, and which versions of it and of the provider the files allow.
import { type Declaration, siteOf } from '../declaration.ts';
import type { ModuleName, Version } from '../model.ts';
import type { Module } from '../module.ts';
import { EMPTY_SCOPE, evaluate } from '../values/evaluate.ts';
import { fieldOf, textOf, type Value } from '../values/value.ts';
import { allows, newestAllowed } from '../versions.ts';

export interface ModuleSource {
  name: ModuleName;
  /** What follows `//`, or nothing for the root module. */
  folder: string;
  version?: Version;
}

const REGISTRY = /^(?:[\w.-]+\/)?terraform-ibm-modules\/(landing-zone|base-ocp-vpc)\/ibm(?:\/\/(.*))?$/i;
const GIT =
  /github\.com[/:]terraform-ibm-modules\/terraform-ibm-(landing-zone|base-ocp-vpc)(?:\.git)?(?:\/\/?([^?]*))?(?:\?|$)/i;
const TAG = /[?&]ref=(?:(?:refs\/)?tags\/)?(v?\d+\.\d+\.\d+)(?:&|$)/;
const PROVIDER = /(?:^|\/)ibm-cloud\/ibm$/i;

function versionOf(
  holder: Pick<Declaration, 'address' | 'type' | 'secretsAround'>,
  value: Value | undefined,
  written = textOf(value),
): Version | undefined {
  const newest = written && newestAllowed(written);
  return value && newest
    ? { newest, written, site: siteOf({ ...holder, arguments: value }, value, 'version') }
    : undefined;
}

export function sourceOf(call: Declaration): ModuleSource | undefined {
  const source = fieldOf(call.arguments, 'source');
  const text = textOf(source) ?? '';
  const registry = REGISTRY.exec(text);
  const [, name, folder = ''] = registry ?? GIT.exec(text) ?? [];
  if (!name) return undefined;
  return {
    name: name.toLowerCase() === 'landing-zone' ? 'landing-zone' : 'base-ocp-vpc',
    folder: folder.split('/').filter(Boolean).join('/'),
    version: registry
      ? versionOf(call, fieldOf(call.arguments, 'version'))
      : versionOf(call, source, TAG.exec(text)?.[1] ?? ''),
  };
}

/** The lock file decides, unless the constraint has moved on from it and `init -upgrade` is due. */
export function providerVersionOf({ requiredProviders, lockedProviders }: Module): Version | undefined {
  const holder = { address: 'provider.ibm', type: 'provider', secretsAround: () => [] };
  const required = requiredProviders
    .map((expression) => evaluate(expression, EMPTY_SCOPE))
    .findLast((entry) => PROVIDER.test(textOf(fieldOf(entry, 'source')) ?? ''));
  const constraint = fieldOf(required, 'version');
  const lock = lockedProviders.find(({ labels }) => PROVIDER.test(labels[0] ?? ''))?.attributes.get('version');
  const locked = versionOf(holder, lock && evaluate(lock, EMPTY_SCOPE));
  return locked && allows(textOf(constraint) ?? '>= 0', locked.newest) ? locked : versionOf(holder, constraint);
}
