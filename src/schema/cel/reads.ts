// Which values a rule's result depends on.
import type { Path } from '../../core/json.ts';
import { propertyName } from './schema-view.ts';
import type { Expression } from './syntax.ts';

/** Where an expression is `self` or a field of it, the way there. */
function pathOf(expression: Expression): Path | undefined {
  if (expression.op === 'variable') return expression.name === 'self' ? [] : undefined;
  if (expression.op !== 'select') return undefined;
  const parent = pathOf(expression.target);
  return parent && [...parent, propertyName(expression.field)];
}

function operandsOf(expression: Expression): readonly Expression[] {
  switch (expression.op) {
    case 'literal':
    case 'variable':
      return [];
    case 'list':
      return expression.items;
    case 'map':
      return expression.entries.flat();
    case 'has':
      // Whether a field is there does not depend on any value.
      return pathOf(expression.target) ? [] : [expression.target];
    case 'select':
    case 'optional':
      return [expression.target];
    case 'index':
      return [expression.target, expression.key];
    case '&&':
    case '||':
      return [expression.left, expression.right];
    case 'if':
      return [expression.condition, expression.yes, expression.no];
    case 'call':
      return expression.args;
    case 'loop':
      return [expression.range, expression.body, ...(expression.filter ? [expression.filter] : [])];
  }
}

/** The parts of `self` that an expression may read, with repeats. */
export function pathsReadBy(expression: Expression): Path[] {
  const path = pathOf(expression);
  return path ? [path] : operandsOf(expression).flatMap(pathsReadBy);
}
