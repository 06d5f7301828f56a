import {
  type Check,
  type Cluster,
  checkEach,
  type Field,
  onCluster,
  onKind,
  type Problem,
  type Resource,
} from '../../../src/rule-api/index.ts';
import { BUTANE_REFUSES, ignitionRefuses } from './effects.ts';
import { type IgnitionConfig, ignitionConfigs, rootOf } from './ignition-configs.ts';

/** Visits each object of one of the operator's kinds. */
export const onMachineObjects = (kind: string, visit: (object: Resource, cluster: Cluster) => void): Check =>
  onKind(`${kind}.machineconfiguration.openshift.io`, (object, cluster) => {
    if (cluster.release.distribution !== 'kubernetes') visit(object, cluster);
  });

export const MACHINE_CONFIG = 'MachineConfig.machineconfiguration.openshift.io';

type Visit = (root: Field, config: IgnitionConfig) => void;

const onConfigs = (visit: (config: IgnitionConfig) => void): Check =>
  onCluster([MACHINE_CONFIG, 'ignition'], (cluster) => checkEach(ignitionConfigs(cluster), visit));

/** Visits each Ignition config: in a MachineConfig, in a file of its own, or in Butane's form. */
export const onIgnition = (visit: Visit): Check => onConfigs((config) => visit(rootOf(config), config));

/** Outside a MachineConfig, another program meets the fault first. */
function asRefusal(problem: Problem, { carrier }: IgnitionConfig): Problem {
  if (carrier === 'machine-config' || problem.effect?.outcome === 'silent') return problem;
  return { ...problem, effect: carrier === 'butane' ? BUTANE_REFUSES : ignitionRefuses(problem.effect?.logLine) };
}

/** The same, for a rule that restates Ignition's validation. The rule gives the effect in a MachineConfig. */
export const onValidation = (visit: Visit): Check =>
  onConfigs((config) =>
    visit(
      rootOf(config, (problem) => config.cluster.report(asRefusal(problem, config))),
      config,
    ),
  );

/** For what spec 2 has in another form. */
export const onSpec3 = (visit: (root: Field, spec: number, config: IgnitionConfig) => void): Check =>
  onValidation((root, config) => config.spec !== undefined && visit(root, config.spec, config));
