import { library } from '../core/libraries.ts';

/** A flag decides, then FORCE_COLOR, then NO_COLOR, then whether the output is a capable terminal. */
export function wantsColour(
  flag: boolean | undefined,
  env: NodeJS.ProcessEnv,
  isTerminal: boolean | undefined,
): boolean {
  if (flag !== undefined) return flag;
  if (env.FORCE_COLOR) return env.FORCE_COLOR !== '0';
  return !env.NO_COLOR && isTerminal === true && env.TERM !== 'dumb';
}

export type Colours = Record<'bold' | 'dim' | 'red' | 'yellow' | 'green' | 'cyan', (text: string) => string>;

const PLAIN: Colours = { bold: String, dim: String, red: String, yellow: String, green: String, cyan: String };

/** Loading picocolors opens process.stdout, which takes a twentieth of a short run. */
export const coloursFor = (colour: boolean): Colours => (colour ? library('picocolors').createColors(true) : PLAIN);
