// Which versions can wait for KMS encryption. Each range was read from the source at its tags.
import { type IbmCluster, isBefore, type ModuleName } from '../../../src/rule-api/terraform.ts';

export const FIRST_PROVIDER_THAT_WAITS = '1.66.0';

export interface Gap {
  module: ModuleName;
  from: string;
  before: string;
  /** Whether the module has the input, and fails to pass it on. */
  hasInput: boolean;
  openShiftOnly?: boolean;
  /** The first version from which every later one waits. */
  mendedIn: string;
}

const GAPS: readonly Gap[] = [
  { module: 'landing-zone', from: '0.0.0', before: '5.25.0', hasInput: false, mendedIn: '6.8.0' },
  { module: 'landing-zone', from: '6.0.0', before: '6.8.0', hasInput: true, openShiftOnly: true, mendedIn: '6.8.0' },
  { module: 'base-ocp-vpc', from: '0.0.0', before: '3.24.0', hasInput: false, mendedIn: '3.35.8' },
  { module: 'base-ocp-vpc', from: '3.24.0', before: '3.35.8', hasInput: true, mendedIn: '3.35.8' },
];

/** The range of versions that cannot wait, where the cluster's module lies in one. */
export function gapOf({ maker, module: version, isOpenShift }: IbmCluster): Gap | undefined {
  return GAPS.find(
    ({ module, from, before, openShiftOnly }) =>
      module === maker &&
      version &&
      !isBefore(version.newest, from) &&
      isBefore(version.newest, before) &&
      (isOpenShift || !openShiftOnly),
  );
}

export const hasOldProvider = ({ provider }: IbmCluster): boolean =>
  provider !== undefined && isBefore(provider.newest, FIRST_PROVIDER_THAT_WAITS);

/** Whether the setting is written as an argument that its resource or module does not have. */
export function setsUnknownArgument(cluster: IbmCluster): boolean {
  const { encryption, maker } = cluster;
  if (!encryption?.wait || !encryption.waitIsArgument) return false;
  return maker === 'classic' || hasOldProvider(cluster) || gapOf(cluster)?.hasInput === false;
}
