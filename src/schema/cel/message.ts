// A messageExpression can cut up or recode a secret so that the engine no longer finds it. So it is not simply
// evaluated: it is shown only where it joins fixed text and whole fields, and each field goes through `quote`.
import { quote } from '../../core/wording.ts';
import { Unsupported } from './errors.ts';
import { evaluate, type Frame } from './evaluate.ts';
import type { Expression } from './syntax.ts';

const isField = (expression: Expression): boolean =>
  expression.op === 'variable' ||
  ((expression.op === 'select' || expression.op === 'index') && isField(expression.target));

export function messageOf(expression: Expression, frame: Frame): string {
  const inner = (part: Expression): string => messageOf(part, frame);
  if (expression.op === 'literal' && typeof expression.value !== 'object') return String(expression.value);
  if (expression.op === 'if') return inner(evaluate(expression.condition, frame) ? expression.yes : expression.no);
  if (expression.op === 'call') {
    const [first, second] = expression.args;
    if (expression.name === '+' || expression.name === 'string') return expression.args.map(inner).join('');
    if (expression.name === '.format' && first?.op === 'literal' && second?.op === 'list') {
      const parts = second.items.map(inner);
      return inner(first).replace(/%(?:\.\d+)?./g, (clause) => (clause === '%%' ? '%' : (parts.shift() ?? '')));
    }
  }
  const value = isField(expression) ? evaluate(expression, frame) : null;
  if (typeof value === 'object') throw new Unsupported('it computes text from values');
  return quote(String(value));
}
