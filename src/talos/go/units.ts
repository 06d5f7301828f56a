// Durations as time.ParseDuration reads them, and sizes as dustin/go-humanize does.
import { sum } from '../../support/collections.ts';

const SECONDS: Readonly<Record<string, number>> = {
  ns: 1e-9,
  us: 1e-6,
  µs: 1e-6,
  μs: 1e-6,
  ms: 1e-3,
  s: 1,
  m: 60,
  h: 3600,
};
const TERM = /(\d+(?:\.\d*)?|\.\d+)(ns|[uµμm]s|[smh])/gy;

export function secondsOf(text: string): number | undefined {
  const unsigned = text.replace(/^[-+]/, '');
  if (unsigned === '0') return 0;
  const terms = [...unsigned.matchAll(TERM)];
  if (!unsigned || sum(terms.map(([term]) => term.length)) < unsigned.length) return undefined;
  const seconds = sum(terms.map(([, count, unit = '']) => Number(count) * (SECONDS[unit] ?? 0)));
  if (seconds * 1e9 > 2 ** 63) return undefined;
  return text.startsWith('-') ? -seconds : seconds;
}

export function bytesOf(text: string): number | undefined {
  const digits = /^[\d.,]*/.exec(text)?.[0] ?? '';
  const unit = /^(?:([kmgtpe])(i?))?b?$/.exec(text.slice(digits.length).trim().toLowerCase());
  if (!unit || !/\d/.test(digits)) return undefined;
  const power = unit[1] ? 'kmgtpe'.indexOf(unit[1]) + 1 : 0;
  const bytes = Number(digits.replaceAll(',', '')) * (unit[2] ? 1024 : 1000) ** power;
  return bytes < 2 ** 64 ? Math.floor(bytes) : undefined;
}
