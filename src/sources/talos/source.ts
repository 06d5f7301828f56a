import { UsageError } from '../../core/errors.ts';
import type { Source } from '../source.ts';
import type { TalosModel } from './model.ts';
import { holdsTalos } from './recognise.ts';

declare module '../../model/cluster-input.ts' {
  interface Layouts {
    talos: true;
  }
  interface SourceTraits {
    talos: true;
  }
  interface ClusterInput {
    talos?: TalosModel;
  }
}

export const talos: Source = {
  name: 'talos',
  noun: 'Talos config',
  adopt: (input, { reportOn }, context) =>
    holdsTalos(input, context.options)
      ? import('./load.ts').then(({ loadTalos }) => loadTalos(input, context, reportOn))
      : undefined,
  namedFiles: ({ talosPatch = [] }) => talosPatch,
  afterRun({ talosPatch }, applied) {
    if (talosPatch?.length && !applied.has('talosPatch'))
      throw new UsageError('--talos-patch was given, but there is no machine config to apply it to.');
  },
};
