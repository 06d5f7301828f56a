import type { LoadContext } from '../cluster/assemble.ts';
import type { ClusterInput } from '../input/cluster-input.ts';

export const holdsTalos = (_input: ClusterInput, context: LoadContext): boolean => context.talos.version !== undefined;
