// terraform-ibm-modules/terraform-ibm-landing-zone: variables.tf, cluster.tf and patterns/*/module/config.tf.
import { type Declaration, siteOf } from '../declaration.ts';
import type { IbmCluster, TerraformModel } from '../model.ts';
import { OVERRIDE_FILE } from '../recognise.ts';
import type { Scope } from '../values/evaluate.ts';
import { booleanOf, fieldOf, itemsOf, numberOf, textOf, unknown, type Value } from '../values/value.ts';
import { bareCluster, blocksOutboundTraffic, defaultPoolOf, encryptionOf, stageOf } from './settings.ts';
import type { ModuleSource } from './sources.ts';

const PATTERN = /^patterns\/(roks|roks-quickstart|mixed|vpc|vsi)(?:\/module)?$/;
const PATTERNS_WITH_CLUSTERS: readonly string[] = ['roks', 'roks-quickstart', 'mixed'];
const WAIT = 'kms_wait_for_apply';
const DEFAULT_ZONES = 3;

function listedCluster(call: Declaration, entry: Value): IbmCluster {
  const [config, subnets] = [fieldOf(entry, 'kms_config'), fieldOf(entry, 'subnet_names')];
  const isOpenShift = textOf(fieldOf(entry, 'kube_type')) === 'openshift';
  const zones = { count: subnets && itemsOf(subnets)?.length, from: subnets };
  return {
    ...bareCluster(call, 'landing-zone'),
    isOpenShift,
    encryption: config?.kind === 'map' ? encryptionOf(call, config, entry, WAIT) : undefined,
    defaultPool: fieldOf(entry, 'workers_per_subnet') && defaultPoolOf(call, entry, 'workers_per_subnet', zones),
    blocksOutboundTraffic: isOpenShift && blocksOutboundTraffic(entry, fieldOf(entry, 'kube_version')),
  };
}

/** A pattern's own clusters are all alike: OpenShift, and encrypted. */
function patternCluster(call: Declaration): IbmCluster {
  const given = call.arguments;
  const zones = fieldOf(given, 'cluster_zones');
  const pool = defaultPoolOf(call, given, 'workers_per_zone', {
    count: zones ? numberOf(zones) : DEFAULT_ZONES,
    from: zones,
  });
  const isCountGiven = fieldOf(given, 'workers_per_zone') !== undefined;
  return {
    ...bareCluster(call, 'landing-zone'),
    isOpenShift: true,
    encryption: { ...encryptionOf(call, given, given, WAIT), waitIsArgument: true },
    defaultPool: pool && !isCountGiven ? { ...pool, site: siteOf(call, zones, 'cluster_zones') } : pool,
    blocksOutboundTraffic: blocksOutboundTraffic(given, fieldOf(given, 'kube_version')),
  };
}

/** What a pattern lays over its own settings: the string if there is one, else the file if `override` is true. */
export function overrideOf(given: Value, file: Scope['file']): Value | undefined {
  const text = fieldOf(given, 'override_json_string');
  if (text && textOf(text) !== '') return text.kind === 'json' ? text.decoded : unknown(text.locate);
  const isOn = fieldOf(given, 'override');
  if (!isOn || booleanOf(isOn) === false) return undefined;
  const path = fieldOf(given, 'override_json_path');
  const name = path ? textOf(path) : '';
  return (booleanOf(isOn) && name !== undefined ? file(name || OVERRIDE_FILE) : undefined) ?? unknown(isOn.locate);
}

const listedClusters = (call: Declaration, list: Value | undefined): IbmCluster[] =>
  (itemsOf(list) ?? []).map((entry) => listedCluster(call, entry));

export function addLandingZone(
  model: TerraformModel,
  call: Declaration,
  { folder, version }: ModuleSource,
  file: Scope['file'],
): void {
  const pattern = PATTERN.exec(folder)?.[1];
  if (folder !== '' && !pattern) return;
  // Each top-level key of an override replaces the pattern's value whole.
  const override = pattern ? overrideOf(call.arguments, file) : undefined;
  const input = (name: string): Value | undefined => fieldOf(override, name) ?? fieldOf(call.arguments, name);
  const list = input('clusters');
  const clusters =
    PATTERNS_WITH_CLUSTERS.includes(pattern ?? '') && !list ? [patternCluster(call)] : listedClusters(call, list);
  const stage = input('wait_till');
  if (stage) model.stages.push(...stageOf(call, 'landing-zone', 'wait_till', stage));
  model.clusters.push(...clusters.map((cluster) => ({ ...cluster, module: version })));
}
