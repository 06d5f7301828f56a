// A folder may keep the two configs of several sites, as install-config-east.yaml and agent-config-east.yaml.
import { basename, dirname } from 'node:path';
import { groupBy } from '../../core/collections.ts';
import { stringAt } from '../../core/json.ts';
import type { InputFile } from '../../syntax/input-file.ts';

const isAgentConfig = ({ documents: [first] }: InputFile): boolean => stringAt(first?.value, 'kind') === 'AgentConfig';

const siteOf = ({ source }: InputFile): string =>
  basename(source.path).replace(/(?:install|agent)(?:[-_]?config)?|\.ya?ml$/gi, '');

const clusterNameOf = ({ documents: [first] }: InputFile): string | undefined =>
  stringAt(first?.value, 'metadata', 'name');

/** For each install-config, the agent-config beside it: by the site in the files' names, or else by the cluster's name. */
export function agentConfigsOf(configs: readonly InputFile[], files: readonly InputFile[]): Map<InputFile, InputFile> {
  const pairs = new Map<InputFile, InputFile>();
  const free = new Set(configs.length > 0 ? files.filter(isAgentConfig) : []);
  for (const nameOf of [siteOf, clusterNameOf]) {
    const keyOf = (file: InputFile): string => `${dirname(file.source.path)}/${nameOf(file) ?? file.source.path}`;
    const agents = groupBy([...free], keyOf);
    const single = configs.filter((config) => !pairs.has(config));
    for (const [key, [config, ...rivals]] of groupBy(single, keyOf)) {
      const [agent, ...others] = agents.get(key) ?? [];
      if (!config || !agent || rivals.length + others.length > 0) continue;
      pairs.set(config, agent);
      free.delete(agent);
    }
  }
  return pairs;
}
