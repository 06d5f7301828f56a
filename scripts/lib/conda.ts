import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** The newest build of each Kubernetes minor on conda-forge. */
export const SERVER_VERSIONS: Readonly<Record<number, string>> = {
  29: '1.29.4',
  30: '1.30.3',
  31: '1.31.4',
  32: '1.32.3',
  33: '1.33.4',
  34: '1.34.3',
};

/** The folder that holds etcd and kube-apiserver 1.`minor`, installed with micromamba on first use. */
export function serverBinaries(minor: number): string {
  const version = SERVER_VERSIONS[minor];
  if (!version) throw new Error(`No server build is pinned for Kubernetes 1.${minor}.`);
  const prefix = resolve(process.env.PREFLINT_TOOLS ?? '.tools', `kubernetes-${version}`);
  if (!existsSync(join(prefix, 'bin', 'kube-apiserver'))) {
    const packages = [`kubernetes-server=${version}`, 'etcd'];
    execFileSync('micromamba', ['create', '-q', '-y', '-p', prefix, '-c', 'conda-forge', ...packages], {
      stdio: 'inherit',
    });
  }
  return join(prefix, 'bin');
}
