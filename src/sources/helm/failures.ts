// Puts a failure of helm in our own words, at its cause. Nothing that it printed is shown: it quotes values.
import { lineAround } from '../../core/positions.ts';
import { firstLineOf, type SourceFile, type Subject, subjectAt } from '../../core/source-file.ts';
import type { RenderFault } from '../../model/rendering.ts';
import { notRendered } from '../render/notes.ts';
import type { Tracing } from './trace.ts';

const NAME_VALUES = 'Name the values files that it is installed with in preflint.yaml.';

/** `always`: whatever the values. `values`: with these values. `perhaps`: another helm or cluster may take it. */
const CAUSES: readonly { pattern: RegExp; fails: 'always' | 'values' | 'perhaps'; message: string; help: string }[] = [
  {
    pattern: /parse error .*function .* not defined/,
    fails: 'perhaps',
    message: 'This helm has no such template function.',
    help: 'Check its spelling, and the version of helm.',
  },
  {
    pattern: /parse error (?:at|in)/,
    fails: 'always',
    message: 'This template cannot be parsed.',
    help: 'Check that each {{ is closed, each if, with and range has its end, and each variable is defined.',
  },
  {
    pattern: /execution error at/,
    fails: 'values',
    message: 'The chart refuses its values here.',
    help: 'Supply the value that this line asks for.',
  },
  {
    pattern: /nil pointer evaluating/,
    fails: 'values',
    message: 'This reads a field of a value that is not set.',
    help: 'Give the value a default in values.yaml, or guard it with "with".',
  },
  {
    pattern: /no template .* associated|template .* not defined/,
    fails: 'values',
    message: 'This includes a template that is not defined.',
    help: 'Check its name against the define blocks.',
  },
  {
    pattern: /YAML parse error on/,
    fails: 'values',
    message: 'This template does not yield a valid manifest.',
    help: 'Run "helm template --debug" to see what it yields, and check its indent and nindent.',
  },
  {
    pattern: /executing "/,
    fails: 'values',
    message: 'This action fails.',
    help: 'Run "helm template" for the reason, which is not shown here since it may quote a secret.',
  },
  {
    pattern: /requires kubeVersion/,
    fails: 'perhaps',
    message: "The chart's kubeVersion rules out the release that is checked.",
    help: 'Widen kubeVersion, or check against the release that you use.',
  },
  {
    pattern: /validation: chart\.metadata/,
    fails: 'always',
    message: 'Chart.yaml lacks a valid apiVersion, name, version or type.',
    help: 'Give it a name and a version such as 0.1.0.',
  },
];

function lineOf(file: SourceFile, number: number): Subject {
  const offset = file.text.split('\n', number - 1).reduce((length, line) => length + line.length + 1, 0);
  const line = lineAround(file, Math.min(offset, file.text.trimEnd().length));
  return subjectAt({ ...line, start: line.start + Math.max(file.text.slice(line.start, line.end).search(/\S/), 0) });
}

/** The innermost template that helm names. A line is one of the template only where it follows a colon. */
function placeIn(error: string, { templateOf, chart }: Tracing): Subject {
  const places = [...error.matchAll(/(?<=^|[\s("])([^\s(":]+\/templates\/[^\s:)"]+)(?::(\d+))?/g)].flatMap(
    ([, name = '', line]) => {
      const file = templateOf(name);
      return file ? [{ file, line }] : [];
    },
  );
  const place = places.findLast(({ line }) => line) ?? places[0];
  return place ? lineOf(place.file.source, Number(place.line ?? 1)) : firstLineOf(chart.source);
}

export function explainFailure(stderr: string, tracing: Tracing): RenderFault {
  const error = /^Error: .*/ms.exec(stderr)?.[0].slice(0, 20_000) ?? '';
  const at = placeIn(error, tracing);
  if (!error || /unknown flag/.test(error))
    return notRendered(
      'helm',
      at,
      [],
      'the helm on the PATH does not run, or is older than 3.16',
      'Install a current helm.',
    );
  if (tracing.withDefaults && /execution error at/.test(error))
    return notRendered('helm', at, [], 'it asks for a value that has no default', NAME_VALUES);
  const cause = CAUSES.find(({ pattern }) => pattern.test(error));
  if (!cause) return { type: 'build-fails', at, path: [], message: 'helm cannot render this chart.', doubtful: true };
  const mayBeValues = cause.fails === 'values' && tracing.withDefaults;
  const help = mayBeValues
    ? `${cause.help} If the defaults are not enough: ${NAME_VALUES.replace('N', 'n')}`
    : cause.help;
  return {
    type: 'build-fails',
    at,
    path: [],
    message: cause.message,
    help,
    mayBeValues,
    doubtful: mayBeValues || cause.fails === 'perhaps',
  };
}
