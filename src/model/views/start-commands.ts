import { stringAt } from '../../core/json.ts';
import { memoize } from '../../core/memoize.ts';
import type { Cluster } from '../cluster.ts';
import { resourcesOf } from '../resources.ts';
import type { PodContainer } from './pods.ts';

/** What a container runs as it starts. Each command is its words joined by single spaces. */
export interface StartCommands {
  /** Those that run to their end, one after another, before the last. */
  before: string[];
  /** The one that stays running. */
  server: string;
}

const SHELL_FLAG = /^-[a-z]*c[a-z]*$/;
const TOKEN = /(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[<>]&|&>|[^\s;&|"'\\])+|&&|\|\||[;&|\n]/gs;
const PREFIX = /^(?:(?:exec|then|else|do|sudo|time|env|[({!]|timeout \S+|\w+=\S*) )*(?:\S*\/(?=[^\s/]+(?: |$)))?/;

const bare = (words: readonly string[]): string => words.join(' ').replace(PREFIX, '');

/** A rough reading of a shell script, which stops at a command sent to the background or an endless loop. */
function readScript(script: string): StartCommands {
  const commands: string[] = [];
  let words: string[] = [];
  for (const [token] of `${script.replace(/\\\r?\n/g, ' ').replace(/(^|\s)#.*/g, '$1')}\n`.matchAll(TOKEN)) {
    if (!/^(?:[;&|\n]|&&|\|\|)$/.test(token)) {
      words.push(token.replace(/["']/g, ''));
      continue;
    }
    if (words.length > 0) commands.push(bare(words));
    if (token === '&' || /^while (?:true|:)$/.test(words.join(' '))) break;
    words = [];
  }
  return { before: commands.slice(0, -1), server: commands.at(-1) ?? '' };
}

function writtenCommands({ container: { command = [], args = [] } }: PodContainer): StartCommands {
  const words = [...command, ...args];
  const flag = words.findIndex((word) => SHELL_FLAG.test(word));
  const isShell =
    flag === 0 || words.slice(0, Math.max(flag, 0)).some((word) => /(?:^|\/)(?:ba|a|da|z)?sh$/.test(word));
  const script = words.slice(flag + 1).find((word) => word !== '--');
  return isShell && script !== undefined ? readScript(script) : { before: [], server: bare(words) };
}

const configMaps = memoize(
  (cluster: Cluster) =>
    new Map(resourcesOf(cluster, 'ConfigMap').map(({ namespace, name, value }) => [`${namespace}/${name}`, value])),
);

/** The shell script of that name in a ConfigMap that the container mounts. */
function mountedScript(cluster: Cluster, { pod, container }: PodContainer, command: string): string | undefined {
  const name = /^(?:(?:ba)?sh (?:-\w+ )?)?(?:\S*\/)?([^\s/]+\.sh)(?: |$)/.exec(command)?.[1];
  if (!name) return undefined;
  const mounted = new Set(container.volumeMounts?.map((mount) => mount.name));
  return (pod.spec.volumes ?? [])
    .filter((volume) => mounted.has(volume.name))
    .map(({ configMap }) =>
      stringAt(configMaps(cluster).get(`${pod.owner.namespace}/${configMap?.name}`), 'data', name),
    )
    .find(Boolean);
}

export function startCommands(cluster: Cluster, container: PodContainer): StartCommands {
  const written = writtenCommands(container);
  const script = mountedScript(cluster, container, written.server);
  if (script === undefined) return written;
  const { before, server } = readScript(script);
  return { before: [...written.before, ...before], server };
}
