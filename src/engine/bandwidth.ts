import { UsageError } from '../core/errors.ts';
import { quote } from '../core/wording.ts';

const BANDWIDTH = /^(\d+(?:\.\d+)?) ?([kKMG]?)(i?)(bit|bps|b|B)(?:\/s)?$/;

/** Bits a second, from `10Mbit`, `10Mbps`, `2MB/s` or `2MiB`. */
export function parseBandwidth(text: string): number {
  const [, amount, prefix = '', binary, unit] = BANDWIDTH.exec(text) ?? [];
  const bits =
    Number(amount) *
    (binary ? 1024 : 1000) ** ['', 'K', 'M', 'G'].indexOf(prefix.toUpperCase()) *
    (unit === 'B' ? 8 : 1);
  if (!(bits > 0))
    throw new UsageError(
      `Cannot read the bandwidth ${quote(text)}. Write it as 10Mbit (bits a second) or 2MB (bytes a second).`,
    );
  return bits;
}
