import { API_SERVER } from '../../src/rule-api/effects.ts';
import { type Details, defineRule, type Field, on, pluck } from '../../src/rule-api/index.ts';
import type { JsonObject } from '../../src/rule-api/values.ts';
import {
  type CelType,
  CompileError,
  DYN,
  type Expression,
  parse,
  typeOf,
  typeOfSchema,
  typeText,
  Unsupported,
} from '../../src/rule-api/views.ts';
import { contrast, webhook } from './support/examples.ts';
import { givenNamesIn } from './support/grounds.ts';

type Variables = ReadonlyMap<string, CelType>;

const VARIABLES = ['object', 'oldObject', 'namespaceObject'];
/** Each has an environment of its own to build. */
const MAX_VARIABLES = 200;
const UNTYPED = ['object', 'oldObject', 'params'];

const ANY = { 'x-kubernetes-int-or-string': true };

const withFields = (names: readonly string[], typed: JsonObject = {}): JsonObject => ({
  type: 'object',
  properties: { ...Object.fromEntries(names.map((name) => [name, ANY])), ...typed },
});

const KIND = withFields(['group', 'version', 'kind']);
const RESOURCE = withFields(['group', 'version', 'resource']);
const REQUEST = withFields(
  ['subResource', 'requestSubResource', 'name', 'namespace', 'operation', 'dryRun', 'options'],
  {
    kind: KIND,
    requestKind: KIND,
    resource: RESOURCE,
    requestResource: RESOURCE,
    userInfo: withFields(['username', 'uid', 'groups', 'extra']),
  },
);

/** `variables` has a field for each one that the policy declares. */
function variablesOf(untyped: readonly string[], declared: readonly string[] = []): Variables {
  const variables = new Map(untyped.map((name) => [name, DYN])).set('request', typeOfSchema(REQUEST) ?? DYN);
  // In a schema, "__" escapes a character.
  const type = declared.some((name) => name.includes('__')) ? DYN : typeOfSchema(withFields(declared));
  return type && declared.length > 0 ? variables.set('variables', type) : variables;
}

const isUntypedField = (expression: Expression): boolean =>
  expression.op === 'select'
    ? !expression.optional && isUntypedField(expression.target)
    : expression.op === 'variable' && UNTYPED.includes(expression.name);

/** Why the server cannot compile it, where that is certain. No `results` stands for any type. */
function faultOf(source: string, variables: Variables, results: readonly string[]): string | undefined {
  try {
    const expression = parse(source);
    // The type checker does not know the authorizer's functions.
    if (source.includes('authorizer')) return undefined;

    const type = typeOf(expression, { variables, libraries: undefined, onRead: () => {} });
    const fits =
      results.length === 0 || results.includes(type.name) || (type.name === 'dyn' && !isUntypedField(expression));
    return fits ? undefined : `it gives ${typeText(type)} instead of ${results[0]}`;
  } catch (error) {
    if (error instanceof Unsupported || error instanceof RangeError) return undefined;
    if (error instanceof CompileError) return error.message;
    throw error;
  }
}

function compile(
  fields: readonly Field<string>[],
  variables: Variables,
  results: readonly string[],
  details?: Details,
): void {
  for (const field of fields) {
    const fault = field.value && faultOf(field.value.trim(), variables, results);
    if (fault) field.refuse(`does not compile: ${fault}`, field.value?.includes('variables') ? details : undefined);
  }
}

export const admissionExpression = defineRule(API_SERVER, {
  id: 'api/admission-expression',
  summary: 'A CEL expression of a webhook or an admission policy does not compile.',
  why: 'The server compiles each one when the object is created. A condition has to be known to give a boolean, so a field of the object needs a comparison.',
  source: 'kubernetes/apiserver pkg/admission/plugin/cel/compile.go',
  help: 'Correct the expression.',
  examples: () =>
    contrast(
      (expression) => webhook(`matchConditions: [{name: named, expression: '${expression}'}]`),
      'request.name !=',
      'request.name != ""',
    ),
  check: [
    on(['admissionregistration.MutatingWebhook', 'admissionregistration.ValidatingWebhook'], (hook) =>
      compile(pluck(hook.get('matchConditions').items, 'expression'), variablesOf(VARIABLES), ['bool']),
    ),
    on('admissionregistration.ValidatingAdmissionPolicySpec', (spec) => {
      const untyped = spec.value?.paramKind ? [...VARIABLES, 'params'] : VARIABLES;
      const declared = spec.value?.variables?.map(({ name = '' }) => name) ?? [];
      const variables = variablesOf(untyped, declared);
      compile(pluck(spec.get('matchConditions').items, 'expression'), variablesOf(untyped), ['bool']);
      const names = givenNamesIn(spec, 'variables');
      // A variable sees only those before it.
      for (const [index, variable] of spec.get('variables').items.slice(0, MAX_VARIABLES).entries())
        compile([variable.get('expression')], variablesOf(untyped, declared.slice(0, index)), [], names);
      compile(pluck(spec.get('validations').items, 'expression'), variables, ['bool'], names);
      compile(pluck(spec.get('validations').items, 'messageExpression'), variables, ['string'], names);
      compile(pluck(spec.get('auditAnnotations').items, 'valueExpression'), variables, ['string', 'null_type'], names);
    }),
  ],
});
