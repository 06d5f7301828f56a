import { closest, defineRule, type Field, onKind, quote } from '../../src/rule-api/index.ts';
import { along, isWhole, textsIn } from '../../src/rule-api/references.ts';
import { APPLICATION_SET } from '../../src/rule-api/views.ts';
import { applicationSet } from './support/examples.ts';
import { actionsIn, givenParameters, parameterOf } from './support/set-parameters.ts';

/** Braces that are left in these cannot be meant for a chart or a notification. */
const DECISIVE = [
  'metadata.name',
  'spec.project',
  ...['server', 'name', 'namespace'].map((key) => `spec.destination.${key}`),
  ...['spec.source', 'spec.sources.*'].flatMap((source) =>
    ['repoURL', 'path', 'chart', 'targetRevision', 'helm.releaseName', 'helm.valueFiles.*'].map(
      (key) => `${source}.${key}`,
    ),
  ),
];

/** Keywords, and the functions that run with no argument. */
const STANDS_ALONE = /^(?:end|else|break|continue|nil|true|false|now|uuidv4|list|dict|print|println|\d.*)$/;

/** A capital, as in .Values, shows a template for another program. */
const GO_FIELD = /^(?:index +)?\.[a-z]/;

const shown = (action: string): string => quote(`{{${action}}}`);

/** Whether braces are the set's own, even in a file that looks like another program's template. */
function namesParameter(action: string, generators: readonly Field[]): boolean {
  const name = /^(?:index +)?\.?(\w+)/.exec(action)?.[1] ?? '';
  return name === 'path' || (givenParameters(generators)?.has(name) ?? false);
}

function checkGoSyntax(field: Field, generators: readonly Field[]): void {
  for (const action of actionsIn(field.text)) {
    if (parameterOf(action, false) && !STANDS_ALONE.test(action))
      field.report(`goTemplate is true, so ${shown(action)} calls a function instead of naming a parameter.`, {
        aboutShape: namesParameter(action, generators),
        help: 'Start the parameter with a dot. A folder is .path.path, and its parts are in .path.segments.',
      });
    else if (/^\.[\w.]+[-/[][\w./[\]-]+$/.test(action))
      field.report(`${shown(action)} is no Go template: a field's name has only letters, digits and "_".`, {
        aboutShape: true,
        help: 'Use index, as in {{index .metadata.labels "some-key"}}.',
      });
  }
}

function checkParameters(field: Field, isGo: boolean, generators: readonly Field[]): void {
  // Inside a block, a field may mean something else, or not be reached.
  if (isGo && /\{\{-? *(?:if|range|with)\b/.test(field.text)) return;
  const given = givenParameters(generators);
  const isOfGit = generators.some((one) => one.get('git').exists && !one.get('git.pathParamPrefix').isSet);
  for (const action of actionsIn(field.text)) {
    const name = parameterOf(action, isGo);
    if (!isGo && GO_FIELD.test(action))
      field.report(`${shown(action)} is a Go template, but goTemplate is not true, so it stays as it is.`, {
        aboutShape: namesParameter(action, generators),
        help: 'Set spec.goTemplate to true.',
      });
    else if (isGo && isOfGit && action === '.path')
      field.report(`In a Go template, ${shown(action)} of the git generator is a map.`, {
        aboutShape: true,
        help: 'Write {{.path.path}}.',
      });
    else if (name && given && !given.has(name)) {
      const meant = closest(name, [...given]);
      field.report(`No generator gives the parameter ${quote(name)}.`, {
        aboutShape: isGo && GO_FIELD.test(action),
        help: meant ? `Did you mean ${quote(meant)}?` : 'Add it to the generator, or correct its name.',
      });
    }
  }
}

export const unfilledSetTemplate = defineRule({
  id: 'gitops/unfilled-set-template',
  severity: 'warning',
  summary: "An ApplicationSet's template is in the other syntax, or names a parameter that no generator gives.",
  why: 'goTemplate chooses between two syntaxes. The older leaves what it does not know as it is; a Go template fails, or writes "<no value>".',
  source: 'argoproj/argo-cd applicationset/utils/utils.go, applicationset/generators',
  effect: { outcome: 'silent', consequence: 'the set is created, but its Applications are not, or lead nowhere.' },
  help: 'Write {{.name}} with goTemplate: true, and {{name}} without.',
  examples: () => ({ failing: applicationSet('{{.shop}}'), passing: applicationSet('{{shop}}') }),
  check: onKind(APPLICATION_SET, (set, cluster) => {
    const [template, generators] = [set.get('spec.template'), set.get('spec.generators').items];
    if (!isWhole(cluster, set) || generators.length === 0) return;
    const isGo = set.get('spec.goTemplate').isTrue;
    if (isGo) for (const field of textsIn(template)) checkGoSyntax(field, generators);
    for (const field of DECISIVE.flatMap((place) => along(template, place))) checkParameters(field, isGo, generators);
  }),
});
