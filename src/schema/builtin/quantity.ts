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
