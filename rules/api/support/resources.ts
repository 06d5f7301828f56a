// The names and amounts of resources, as containers, quotas and limit ranges share them.
import { allOf, milliValue, QUALIFIED_NAME } from '../../../src/rule-api/formats.ts';
import type { Field, Format } from '../../../src/rule-api/index.ts';

export type ResourceList = Field<Partial<Record<string, string>>>;

export const COMPUTE = /^(?:(?:requests\.|limits\.)?(?:cpu|memory))$/;
const COUNTED =
  /^(?:pods|services|services\.(?:nodeports|loadbalancers)|replicationcontrollers|resourcequotas|secrets|configmaps|persistentvolumeclaims)$/;
const QUOTA_SIZES = /^(?:(?:requests\.|limits\.)?ephemeral-storage|requests\.storage|(?:requests\.)?hugepages-.*)$/;

export const isHugePages = (name: string): boolean => name.startsWith('hugepages-');

const isNative = (name: string): boolean => !name.includes('/') || name.includes('kubernetes.io/');

const isExtended = (name: string): boolean =>
  !isNative(name) && !name.startsWith('requests.') && !QUALIFIED_NAME(`requests.${name}`);

export const isQuotaResource = (name: string): boolean =>
  COMPUTE.test(name) || COUNTED.test(name) || QUOTA_SIZES.test(name);

/** Whether a request may be below its limit. */
export const canOvercommit = (name: string): boolean => isNative(name) && !isHugePages(name);

const standardOrQualified = (isStandard: (name: string) => boolean, standard: string): Format<string> =>
  allOf(QUALIFIED_NAME, (name) =>
    name.includes('/') || isStandard(name) ? undefined : `be ${standard}, or have a domain as in example.com/gpu`,
  );

export const CONTAINER_RESOURCE = allOf(
  standardOrQualified(
    (name) => ['cpu', 'memory', 'ephemeral-storage'].includes(name) || isHugePages(name),
    'cpu, memory, ephemeral-storage or hugepages-SIZE',
  ),
  (name) => (isNative(name) || isExtended(name) ? undefined : 'be a name that a quota can put "requests." before'),
);

export const QUOTA_RESOURCE = standardOrQualified(isQuotaResource, 'a quota resource such as requests.cpu or pods');

export const ANY_RESOURCE = standardOrQualified(
  (name) => name === 'storage' || isQuotaResource(name),
  'a standard resource such as storage',
);

export const POSITIVE_QUANTITY: Format<string> = (value) => (milliValue(value) > 0 ? undefined : 'be above zero');

export const amountFor =
  (name: string): Format<string> =>
  (value) => {
    const amount = milliValue(value);
    if (amount < 0) return 'not be negative';
    const fraction = Number.isSafeInteger(amount) && amount % 1000 !== 0;
    return fraction && (COUNTED.test(name) || isExtended(name)) ? 'be a whole number' : undefined;
  };
