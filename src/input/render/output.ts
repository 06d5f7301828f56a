import type { InputFile } from '../input-file.ts';
import type { Manifest } from '../manifests.ts';
import type { Subject } from '../source-file.ts';
import type { Rendered } from './rendering.ts';

/** An object of a program's output, as if it were written in `file`. */
export function placedIn(output: Manifest, file: InputFile, locate: Subject['locate'], standing: Rendered): Manifest {
  const span = { file: file.source, start: 0, end: file.source.text.length };
  const document = { value: output.value, span, repeatedKeys: [], tree: () => undefined, locate };
  return { ...output, file, document, locate, standing };
}
