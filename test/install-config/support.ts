import { configOn } from '../../src/rule-api/example-builders/install-config.ts';
import { checkFiles } from '../support/check.ts';

const FAMILIES = /^(?:yaml|schema|install-config|agent|network)\//;

/** The findings about a sound config with some fields added or replaced. It is checked as 4.20 unless told otherwise. */
export async function findingsOn(platform, { release = '4.20', ...variation } = {}, options = {}) {
  const { findings } = await checkFiles(configOn(platform, variation).files, { release, ...options });
  return findings.filter(({ rule }) => FAMILIES.test(rule));
}

export const errorsOn = async (platform, variation) =>
  (await findingsOn(platform, variation))
    .filter(({ severity }) => severity === 'error')
    .map(({ rule }) => rule.replace('install-config/', ''));
