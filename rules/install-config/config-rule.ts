import { isObject } from '../../src/core/json.ts';
import { KNOWN_RELEASES, type ReleaseRange } from '../../src/core/releases.ts';
import type { Severity } from '../../src/core/result.ts';
import type { Rule } from '../../src/core/rule.ts';
import type { Cluster } from '../../src/model/cluster.ts';
import type { ConfigFields, Platform } from '../../src/model/install-config/install-config.ts';
import { INSTALLER_REFUSES } from '../../src/rule-api/effects.ts';
import { type Judge, judging } from './judge.ts';

export interface ConfigRule extends Omit<Rule, 'check' | 'severity'> {
  severity?: Severity;
  /** The rule runs only where this is the active platform. */
  platform?: Platform;
  check(config: ConfigFields, judge: Judge, cluster: Cluster): void;
}

/** The releases whose installer these rules restate. A rule that is known to be older says so. */
export const RESTATED_RELEASES: ReleaseRange = { from: '4.16' };

export const EVERY_RELEASE: ReleaseRange = { from: KNOWN_RELEASES.from };

/** A rule about what the installer lets through. It also reads the generated copy. */
export function prediction({ platform, check, ...metadata }: ConfigRule): Rule {
  return {
    severity: 'warning',
    ...metadata,
    check(cluster, report) {
      const { installConfig: config } = cluster;
      if (!config || !isObject(config.document.value) || (platform && platform !== config.platform)) return;
      judging(report, (judge) => check(config.fields, judge, cluster));
    },
  };
}

/** One of the installer's own checks, which the generated copy has already passed. */
export function refusal(rule: ConfigRule): Rule {
  return prediction({
    severity: 'error',
    effect: rule.severity === 'note' ? undefined : INSTALLER_REFUSES,
    releases: RESTATED_RELEASES,
    ...rule,
    check(config, judge, cluster) {
      if (!cluster.installConfig?.generated) rule.check(config, judge, cluster);
    },
  });
}
