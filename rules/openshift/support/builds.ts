import type { Format } from '../../../src/rule-api/index.ts';
import { onObject } from './fields.ts';

export const onBuild = (visit: Parameters<typeof onObject>[1]): ReturnType<typeof onObject> =>
  onObject(['Build.build.openshift.io', 'BuildConfig.build.openshift.io'], (object, ...rest) =>
    visit(object.get('spec'), ...rest),
  );

/** Go's path.Clean, but that the current folder comes out empty. */
export function cleaned(path: string): string {
  const isAbsolute = path.startsWith('/');
  const steps: string[] = [];
  for (const step of path.split('/').filter((one) => one !== '' && one !== '.')) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '..' || !isAbsolute) steps.push(step);
  }
  return (isAbsolute ? '/' : '') + steps.join('/');
}

export const STAYS_INSIDE: Format<string> = (value) =>
  cleaned(value).startsWith('..') ? 'not lead out of its folder' : undefined;

export const RELATIVE_INSIDE: Format<string> = (value) =>
  /^(?:\/|\.\.(?:\/|$))/.test(cleaned(value)) ? 'be a relative path that stays inside its folder' : undefined;
