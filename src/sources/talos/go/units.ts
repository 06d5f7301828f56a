// Durations as time.ParseDuration reads them, and sizes as dustin/go-humanize does.
import { parseGoDuration, SECOND } from '../../../core/go/time.ts';

export function secondsOf(text: string): number | undefined {
  const nanoseconds = parseGoDuration(text);
  return nanoseconds === undefined ? undefined : Number(nanoseconds) / Number(SECOND);
}

export function bytesOf(text: string): number | undefined {
  const digits = /^[\d.,]*/.exec(text)?.[0] ?? '';
  const unit = /^(?:([kmgtpe])(i?))?b?$/.exec(text.slice(digits.length).trim().toLowerCase());
  if (!unit || !/\d/.test(digits)) return undefined;
  const power = unit[1] ? 'kmgtpe'.indexOf(unit[1]) + 1 : 0;
  const bytes = Number(digits.replaceAll(',', '')) * (unit[2] ? 1024 : 1000) ** power;
  return bytes < 2 ** 64 ? Math.floor(bytes) : undefined;
}
