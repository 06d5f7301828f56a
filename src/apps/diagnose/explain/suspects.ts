// An install goes in stages, and each fails when an earlier one has. So only the earliest that fails is blamed.
import { counted } from '../../../core/wording.ts';
import type { BootkubeTracker } from '../track/bootkube.ts';
import type { Evidence } from '../track/evidence.ts';
import type { Logs } from '../track/logs.ts';
import { manifestSuspects } from './manifests.ts';
import { operatorSuspects } from './operators.ts';
import { INSTALL_CONFIG, signOfFile, signOfMachineConfig } from './signs.ts';
import type { Cause, Suspect } from './suspect.ts';

const UNKNOWN: Cause = { rules: [], help: 'Read the log around that line.' };

export const STAGE_CAUSES = {
  rendering: { rules: ['machine-config/'], help: 'Mend or remove the MachineConfig that the message is about.' },
  controlPlane: {
    rules: ['machine-config/', 'network/', 'credentials/', 'admission/'],
    help: 'Check that the masters boot, fetch their Ignition config and get a pod network. A log bundle has more to go on.',
  },
  bootstrap: {
    rules: [],
    help: 'This log does not say why. Run "openshift-install gather bootstrap", and diagnose the log bundle.',
  },
} satisfies Record<string, Cause>;

/** The last file that a message names: of two that clash, the later one. */
function fileIn({ text }: Evidence): string | undefined {
  const [named = ''] = text.split(/ is missing in |\n/);
  return named.match(/(?<![\w.-])[\w.-]{1,250}\.(?:ya?ml|json)\b/g)?.at(-1);
}

function fileSuspect(
  outcome: string,
  evidence: Evidence,
  sign = signOfFile(evidence.text),
  fallback = UNKNOWN,
): Suspect {
  const manifest = fileIn(evidence);
  const message = `${outcome}${manifest ? ` at ${manifest}` : ''}${sign ? `: ${sign.fault}` : ''}.`;
  return { message, cause: sign ?? fallback, manifest, evidence };
}

function refusal({ installer }: Logs): Suspect[] {
  const conclusion = installer?.tracker.conclusion;
  if (!conclusion || !/^failed to (?:fetch|load|generate)/.test(conclusion.text)) return [];
  // The message starts with a chain of assets, which is the same whatever the fault.
  const evidence = {
    ...conclusion,
    text: conclusion.text.replace(/^(?:failed to (?:fetch|load|generate)[^:]{0,200}: )+/, ''),
  };
  const isConfig = INSTALL_CONFIG.pattern.test(conclusion.text);
  const suspect = fileSuspect('The installer stops', evidence, isConfig ? INSTALL_CONFIG : undefined);
  return [isConfig ? { ...suspect, manifest: 'install-config.yaml' } : suspect];
}

function deadStep({ bootkube, render }: Logs): Suspect[] {
  const tracker = bootkube?.tracker;
  if (tracker?.failure && tracker.hasFailedEarly)
    return [fileSuspect('Bootstrap dies on every restart', tracker.failure.evidence)];
  if (!render?.failure || tracker?.isFinished) return [];
  const sign = signOfMachineConfig(render.failure.text);
  return [fileSuspect('The MachineConfigs cannot be rendered', render.failure, sign, STAGE_CAUSES.rendering)];
}

function noControlPlane({ manifests, unreadyPods, failure }: BootkubeTracker): Suspect[] {
  const waiting = manifests.stillFailing();
  const evidence = [...unreadyPods.values()][0] ?? failure?.evidence ?? waiting[0]?.evidence;
  if (!evidence) return [];
  const message = `The control plane is not up${waiting.length > 0 ? `, and ${counted(waiting.length, 'manifest waits', 'manifests wait')} for it` : ''}.`;
  return [{ message, cause: STAGE_CAUSES.controlPlane, evidence, affected: waiting.map(({ file }) => file) }];
}

const isBootstrapVerdict = ({ text }: Evidence): boolean => /[Bb]ootstrap|Kubernetes API/.test(text);

/** While bootstrap has not ended, most operators are failing, whatever holds it up. */
function unfinishedBootstrap({ bootkube, installer }: Logs): Suspect[] {
  if (bootkube) return noControlPlane(bootkube.tracker);
  const evidence = installer?.tracker.conclusion ?? installer?.tracker.waitingFor;
  if (!evidence || !isBootstrapVerdict(evidence)) return [];
  return [{ message: 'Bootstrap did not complete.', cause: STAGE_CAUSES.bootstrap, evidence }];
}

function operators({ installer, operatorList }: Logs): Suspect[] {
  const logged = operatorSuspects(installer?.tracker.operators.operators.values() ?? []);
  return logged.length > 0 ? logged : operatorSuspects(operatorList?.tracker.operators.values() ?? []);
}

function unexplained({ installer }: Logs): Suspect[] {
  const evidence = installer?.tracker.conclusion ?? installer?.tracker.waitingFor;
  return evidence ? [{ message: 'The install did not complete.', cause: UNKNOWN, evidence }] : [];
}

const STAGES: readonly ((logs: Logs) => Suspect[])[] = [
  refusal,
  deadStep,
  ({ bootkube }) => manifestSuspects(bootkube?.tracker.manifests.stillFailing() ?? []),
  unfinishedBootstrap,
  operators,
  unexplained,
];

export const suspectsIn = (logs: Logs): Suspect[] =>
  STAGES.map((stage) => stage(logs)).find((suspects) => suspects.length > 0) ?? [];
