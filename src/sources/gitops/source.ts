import type { GitOps } from '../../model/gitops.ts';
import type { Source } from '../source.ts';
import { gatherDelivered } from './plans.ts';

declare module '../../model/cluster-input.ts' {
  interface SourceTraits {
    gitops: true;
  }
  interface ClusterInput {
    gitOps?: GitOps;
  }
}

export const gitOps: Source = {
  name: 'gitops',
  gather: gatherDelivered,
  read: async (plan, context) => (await import('./read.ts')).readDelivered(plan, context),
};
