import { lineAround } from '../../core/positions.ts';
import { subjectAt } from '../../core/source-file.ts';
import type { SyntaxFault } from '../../syntax/hcl/tree.ts';
import type { TerraformModel } from './model.ts';
import { isConfiguration } from './recognise.ts';

/** What does not parse cannot say which of its values are sensitive, so a line that may hold one is hidden. */
export function addFault(model: TerraformModel, { span, message }: SyntaxFault): void {
  const { file } = span;
  const mayHoldSecrets = !isConfiguration(file.path) || /\b(?:sensitive|ephemeral)\b/.test(file.text);
  const at = { ...subjectAt(span), secretSpans: () => (mayHoldSecrets ? [lineAround(file, span.start)] : []) };
  model.faults.push({ message, site: { at, path: [] } });
}
