import { parseQuantity } from '../../builtin/quantity.ts';
import { fail, Unsupported } from '../errors.ts';
import { named } from '../types.ts';
import { compareNumbers, Scalar } from '../values.ts';
import { bool, comparisons, define, double, instances, int, type Overload, string } from './overload.ts';

const NANO = 1_000_000_000n;

class Quantity extends Scalar {
  readonly type = 'kubernetes.Quantity';
  readonly text: string;
  readonly nanos: bigint;
  /** Written with no fraction. Go calls 1000m or 1.0 no integer, since it looks at the scale and not at the value. */
  readonly isWhole: boolean;

  constructor(nanos: bigint, isWhole: boolean) {
    super();
    [this.nanos, this.isWhole, this.text] = [nanos, isWhole, String(nanos)];
  }
}

const isQuantity = (text: string): boolean => text === text.trim() && parseQuantity(text) !== undefined;

function toQuantity(text: string): Quantity {
  if (!isQuantity(text)) fail('a value is not a quantity');
  const amount = parseQuantity(text) ?? 0;
  if (Math.abs(amount) > Number.MAX_SAFE_INTEGER) throw new Unsupported('it reads a quantity that is very large');
  const nanos = Number.isInteger(amount) ? BigInt(amount) * NANO : BigInt(amount.toFixed(9).replace('.', ''));
  return new Quantity(nanos, !/\.|[num]$|[eE]-/.test(text));
}

function isInteger({ nanos, isWhole }: Quantity): boolean {
  if (nanos % NANO !== 0n) return false;
  if (!isWhole || nanos / NANO >= 2n ** 40n) throw new Unsupported('the answer depends on how Go stores a quantity');
  return true;
}

export function quantities(): Overload[] {
  const quantity = instances(named('kubernetes.Quantity'), Quantity);
  return [
    define('quantity', [string], quantity, toQuantity),
    define('isQuantity', [string], bool, isQuantity),
    define('sign', [quantity], int, ({ nanos }) => BigInt(compareNumbers(nanos, 0))),
    define('.isInteger', [quantity], bool, isInteger),
    define('.asInteger', [quantity], int, (one) =>
      isInteger(one) ? one.nanos / NANO : fail('a quantity is not an integer'),
    ),
    define('.asApproximateFloat', [quantity], double, ({ nanos }) => Number(nanos) / Number(NANO)),
    ...comparisons(quantity, (a, b) => compareNumbers(a.nanos, b.nanos)),
    ...Object.entries({ '.add': 1n, '.sub': -1n }).flatMap(([name, sign]) => [
      define(
        name,
        [quantity, quantity],
        quantity,
        (a, b) => new Quantity(a.nanos + sign * b.nanos, a.isWhole && b.isWhole),
      ),
      define(name, [quantity, int], quantity, (a, b) => new Quantity(a.nanos + sign * b * NANO, a.isWhole)),
    ]),
  ];
}
