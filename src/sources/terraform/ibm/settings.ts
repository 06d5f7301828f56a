// Settings that the provider and the modules spell alike.

import { isIn, readRelease } from '../../../core/releases.ts';
import { type Declaration, siteOf } from '../declaration.ts';
import type { DefaultPool, Encryption, IbmCluster, Maker, Stage, Taint } from '../model.ts';
import { booleanOf, fieldOf, numberOf, possibleItemsOf, textOf, type Value } from '../values/value.ts';

/** A cluster of which nothing more is known. */
export function bareCluster(declaration: Declaration, maker: Maker): IbmCluster {
  const { address, isNew } = declaration;
  const followers = isNew ? declaration.followers() : [];
  return {
    address,
    maker,
    site: siteOf(declaration),
    isOpenShift: false,
    pools: [],
    blocksOutboundTraffic: false,
    followers,
  };
}

export function stageOf(
  declaration: Declaration,
  maker: Maker,
  name: string,
  given = fieldOf(declaration.arguments, name),
): Stage[] {
  const value = textOf(given);
  if (value === undefined) return [];
  const followers = declaration.isNew && maker !== 'data-source' ? declaration.followers() : [];
  return [{ name, maker, value, site: siteOf(declaration, given, name), followers }];
}

/** `holder` is what has the setting `waitName`. */
export function encryptionOf(declaration: Declaration, config: Value, holder: Value, waitName: string): Encryption {
  const wait = fieldOf(holder, waitName);
  return {
    site: siteOf(declaration, config, 'kms_config'),
    waitName,
    wait: wait && { value: booleanOf(wait), site: siteOf(declaration, wait, waitName) },
    waitIsArgument: false,
  };
}

/** Every maker that has a default for the count has one worker a zone. */
export function defaultPoolOf(
  declaration: Declaration,
  holder: Value,
  countName: string,
  zones: { count: number | undefined; from?: Value },
): DefaultPool | undefined {
  const count = fieldOf(holder, countName);
  const perZone = count ? numberOf(count) : 1;
  if (perZone === undefined) return undefined;
  return {
    countName,
    perZone,
    zones: zones.count,
    site: siteOf(declaration, count ?? holder, countName),
    restsOnDefault: [count, zones.from].some((value) => value?.isDefault),
  };
}

export function taintsOf(declaration: Declaration, list: Value | undefined): Taint[] {
  return possibleItemsOf(list).map((taint) => {
    const effect = fieldOf(taint, 'effect');
    const value = textOf(effect);
    return {
      site: siteOf(declaration, taint, 'taints'),
      missing: ['key', 'value', 'effect'].filter((name) => !fieldOf(taint, name)),
      effect: value === undefined ? undefined : { value, site: siteOf(declaration, effect, 'taints', 'effect') },
    };
  });
}

/** Protection is the default from OpenShift 4.15 on. `version` starts with the release, as in `4.18_openshift`. */
export function blocksOutboundTraffic(holder: Value, version: Value | undefined): boolean {
  const disabled = fieldOf(holder, 'disable_outbound_traffic_protection');
  const release = readRelease(/^\d+\.\d+/.exec(textOf(version) ?? '')?.[0] ?? '');
  return release !== undefined && isIn(release, { from: '4.15' }) && (!disabled || booleanOf(disabled) === false);
}
