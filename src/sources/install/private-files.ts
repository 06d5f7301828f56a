// The state file and the signing key are full of secrets. Only these few facts leave them.
import { join } from 'node:path';
import type { FileSystem } from '../../core/file-system.ts';
import { textIfAny } from '../../core/paths.ts';
import type { ClusterInput } from '../../model/cluster-input.ts';
import { SIGNING_KEY, STATE_FILE } from '../../model/install-directory.ts';
import type { ClusterPlan } from '../discovery/plan.ts';

/** Assets are saved under their Go types. These are first made for the Ignition configs or the agent's image. */
const LATE_ASSET = /"\*(?:kubeconfig\.|tls\.(?:KubeAPIServer|AdminKubeConfig|Kubelet)|bootstrap\.Bootstrap")/;
const API_SERVER = /"server": *"https:\/\/api(?:-int)?\.([\w.-]+):6443"/;
const PEM_LABEL = /^-----BEGIN ([A-Z\d ]{1,40})-----/m;

export function readPrivateFiles(
  files: FileSystem,
  { root, entries }: ClusterPlan,
): Pick<ClusterInput, 'earlierRun' | 'signingKey'> {
  const [state, key] = [STATE_FILE, SIGNING_KEY].map((wanted) =>
    entries.some(({ name, type }) => name === wanted && type === 'file')
      ? textIfAny(files, join(root, wanted))
      : undefined,
  );
  return {
    earlierRun: state && LATE_ASSET.test(state) ? { domain: API_SERVER.exec(state)?.[1] } : undefined,
    signingKey: key === undefined ? undefined : { label: PEM_LABEL.exec(key)?.[1] },
  };
}
