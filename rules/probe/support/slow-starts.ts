// The signs that a container has work to do before it serves.

import { parseQuantity } from '../../../src/rule-api/formats.ts';
import type { Cluster } from '../../../src/rule-api/index.ts';
import { sum } from '../../../src/rule-api/values.ts';
import { type PodContainer, type StartCommands, startCommands } from '../../../src/rule-api/views.ts';
import { COMMAND_SIGNS } from './command-signs.ts';
import { imageOf, runsSpring, SETTING_SIGNS, sets } from './setting-signs.ts';
import type { SlowStart } from './sign.ts';

/** What a Java service spends on loading and compiling classes, and the least and most that is asked for it. */
const JVM = { cpuSeconds: 60, shortest: 15, longest: 600 };

/** A shorter initialDelaySeconds is habit more than measurement. */
const LONG_DELAY = 60;

function runsJvm({ server }: StartCommands, each: PodContainer): boolean {
  return (
    /^(?:java|catalina\.sh|standalone\.sh)(?: |$)/.test(server) ||
    sets(each, /(?:^|_)(?:JAVA|JVM|CATALINA)_(?:TOOL_)?(?:OPTS|OPTIONS|ARGS)/) ||
    /^(?:openjdk|eclipse-temurin|amazoncorretto|tomcat|wildfly|jetty|jenkins|keycloak|elasticsearch|opensearch|logstash)\b(?!-(?:exporter|operator))/.test(
      imageOf(each),
    ) ||
    runsSpring(each)
  );
}

function jvmStart(commands: StartCommands, each: PodContainer): SlowStart[] {
  const cpus = parseQuantity(each.container.resources?.limits?.cpu ?? 0);
  if (!runsJvm(commands, each)) return [];
  if (!cpus || cpus <= 0 || cpus >= 1) return [{ work: 'starts a JVM', seconds: JVM.shortest }];
  return [
    { work: `starts a JVM on ${cpus} of a CPU`, seconds: Math.min(Math.round(JVM.cpuSeconds / cpus), JVM.longest) },
  ];
}

/** A sleep in a loop only paces a wait of unknown length. */
function sleeps({ before }: StartCommands): SlowStart[] {
  if (before.some((command) => /^(?:until|while|for|if|case)\b/.test(command))) return [];
  const seconds = sum(before.map((command) => Number(/^sleep (\d+)s?$/.exec(command)?.[1] ?? 0)));
  return seconds > 0 ? [{ work: 'sleeps', seconds, basis: 'as its command says' }] : [];
}

/** A probe that kills before another would even begin undercuts what its author expects. */
function expectedByProbes({ container }: PodContainer): SlowStart[] {
  const field = container.startupProbe ? 'livenessProbe' : 'readinessProbe';
  const seconds = container[field]?.initialDelaySeconds ?? 0;
  return seconds >= LONG_DELAY ? [{ work: 'is expected to take long', seconds, basis: `its ${field}'s delay` }] : [];
}

/** The longest work that the container shows a sign of. */
export function slowStartOf(cluster: Cluster, container: PodContainer): SlowStart | undefined {
  const commands = startCommands(cluster, container);
  const shown = [...COMMAND_SIGNS, ...SETTING_SIGNS].filter((sign) => sign.shows(commands, container));
  const longest = [...shown, ...jvmStart(commands, container), ...sleeps(commands)].sort(
    (a, b) => b.seconds - a.seconds,
  );
  const [sign] = longest;
  // The least that any JVM needs says less than the author's own delay.
  return sign && sign.seconds > JVM.shortest ? sign : (expectedByProbes(container)[0] ?? sign);
}
