// Checks of Talos machine configs.

import { isIn } from '../core/releases.ts';
import type { Effect } from '../core/rule.ts';
import type { Cluster } from '../model/cluster.ts';
import { checkEach, whereKnown } from '../model/unknown.ts';
import type { LoadFault } from '../sources/talos/config/fault.ts';
import type { LayerReporter } from '../sources/talos/config/field.ts';
import { type MachineConfig, machineConfigOf } from '../sources/talos/config/machine-config.ts';
import { LAYER } from '../sources/talos/config/node.ts';
import type { TalosModel } from '../sources/talos/model.ts';
import { isDescribed } from '../sources/talos/versions.ts';
import { type Check, onCluster } from './define.ts';

export const TALOS_REFUSES: Effect = {
  outcome: 'refused',
  consequence: 'Talos refuses the config, and the node never joins the cluster.',
};

export const PATCH_IS_REFUSED: Effect = {
  outcome: 'refused',
  consequence: 'the patch is refused, so the node gets no config.',
};

export const V1ALPHA1_SOURCE = 'siderolabs/talos pkg/machinery/config/types/v1alpha1/v1alpha1_validation.go';

/** Some of the checks are younger than the releases before this one. */
const FIRST_ALIKE = '1.9';

/** A finding in a patch file also names the config that it was applied to. */
const reporterOf =
  ({ talos, report }: Cluster, isCertain = true): LayerReporter =>
  ({ related = [], ...problem }, layer) => {
    const patched = layer >= LAYER.patch ? talos?.patched : undefined;
    const config = patched ? [{ ...patched, message: 'The patch is applied to this config.' }] : [];
    const severity = isCertain || problem.severity === 'note' ? problem.severity : 'warning';
    report({ ...problem, severity, related: [...related, ...config] });
  };

/** For a cluster with Talos configs or Cluster API objects. Such a check minds `${VAR}` by itself. */
export const onTalos = (visit: (talos: TalosModel, cluster: Cluster) => void): Check =>
  onCluster('talos', (cluster) => {
    whereKnown(() => cluster.talos && visit(cluster.talos, cluster));
    for (const problem of cluster.problems) problem.allowsForVariables = true;
  });

type Test = (config: MachineConfig) => boolean;
type ConfigVisitor = (config: MachineConfig) => void;

const onConfigsWhere = (applies: Test, isCertain: Test, visit: ConfigVisitor): Check =>
  onTalos(({ configs }, cluster) =>
    checkEach(configs.filter(applies), (config) =>
      visit(machineConfigOf(config.nodes, config, reporterOf(cluster, isCertain(config)))),
    ),
  );

const always: Test = () => true;
const isWhole: Test = ({ source }) => source !== 'fragment';

/** For what holds of a patch by itself as well. */
export const onConfigOrPatch = (visit: ConfigVisitor): Check => onConfigsWhere(always, always, visit);

export const onWholeConfig = (visit: ConfigVisitor): Check => onConfigsWhere(isWhole, ({ assumed }) => !assumed, visit);

/** A check of `talosctl validate`, which runs on whole configs of the releases that it was read from. */
export const onValidation = (visit: ConfigVisitor): Check =>
  onConfigsWhere(
    (config) => isWhole(config) && isDescribed(config.version),
    ({ assumed, version }) => !assumed && isIn(version, { from: FIRST_ALIKE }),
    visit,
  );

/** The same, for the main document, of which Talos says no more where `machine` is missing. */
export const onMainValidation = (visit: ConfigVisitor): Check =>
  onValidation((config) => {
    if (config.machine.exists) visit(config);
  });

const ASSUMPTION = 'This holds if the bootstrap provider is v0.6.11 or later, since talosVersion is left out.';

/** Reports the faults of one code, which were found while loading. */
export const onLoadFault = (code: LoadFault['code']): Check =>
  onTalos(({ faults }, cluster) => {
    for (const { origin, part, message, help, uncertain, other } of faults.filter((fault) => fault.code === code)) {
      const related = other ? [{ ...other.origin, message: other.message }] : [];
      const problem = { ...origin, part, help, related, message: uncertain ? `${message} ${ASSUMPTION}` : message };
      reporterOf(cluster, !uncertain)(problem, origin.layer);
    }
  });
