const QUANTITY = /^([-+]?)(\d*)(?:\.(\d*))?(?:([KMGTPE]i|[numkMGTPE]?)|[eE]([-+]?\d+))$/;

const DECIMAL_POWERS: Readonly<Record<string, number>> = {
  n: -9,
  u: -6,
  m: -3,
  '': 0,
  k: 3,
  M: 6,
  G: 9,
  T: 12,
  P: 15,
  E: 18,
};

/** The amount that a quantity such as `500m` or `2Gi` stands for, or undefined where Kubernetes cannot read it. */
export function parseQuantity(quantity: string | number): number | undefined {
  if (typeof quantity === 'number') return quantity;
  const text = quantity.trim();
  const [match, sign, whole, fraction, suffix = '', exponent] = QUANTITY.exec(text) ?? [];
  if (!match) return undefined;
  const digits = `${sign}${whole || 0}.${fraction || 0}`;
  if (suffix.endsWith('i')) return Number(digits) * 1024 ** ('KMGTPE'.indexOf(suffix.charAt(0)) + 1);
  return Number(`${digits}e${exponent ?? DECIMAL_POWERS[suffix]}`);
}

/** A quantity in thousandths, rounded away from zero as the server rounds every list of resources. */
export function milliValue(quantity: string): number {
  const amount = (parseQuantity(quantity) ?? 0) * 1000;
  // A product such as 1.1 * 1000 is a hair above the whole number that it stands for.
  const exact = Number.isInteger(amount) ? amount : Number(amount.toPrecision(15));
  return Math.sign(exact) * Math.ceil(Math.abs(exact));
}
