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
