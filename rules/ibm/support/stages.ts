import type { Maker, Stage } from '../../../src/rule-api/terraform.ts';

const ALL: readonly string[] = ['MasterNodeReady', 'OneWorkerNodeReady', 'IngressReady', 'Normal'];

/** The stages that each maker can wait for. The provider takes them in any letter case, and the modules do not. */
export const STAGES: Readonly<Record<Maker, { names: readonly string[]; anyCase: boolean }>> = {
  vpc: { names: ALL, anyCase: true },
  classic: { names: ALL, anyCase: true },
  'data-source': { names: ALL, anyCase: true },
  'base-ocp-vpc': { names: ALL, anyCase: false },
  'landing-zone': { names: ALL.filter((name) => name !== 'Normal'), anyCase: false },
};

/** The stage's proper spelling, where its maker accepts it. */
export function acceptedName({ maker, value }: Stage): string | undefined {
  const { names, anyCase } = STAGES[maker];
  return names.find((name) => (anyCase ? name.toLowerCase() === value.toLowerCase() : name === value));
}
