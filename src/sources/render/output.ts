import type { Subject } from '../../core/source-file.ts';
import type { InputFile } from '../../syntax/input-file.ts';
import type { Manifest } from '../../syntax/manifests.ts';
import type { Rendered } from '../../syntax/provenance.ts';

/** An object of a program's output, as if it were written in `file`. */
export function placedIn(output: Manifest, file: InputFile, locate: Subject['locate'], provenance: Rendered): Manifest {
  const span = { file: file.source, start: 0, end: file.source.text.length };
  const document = { value: output.value, span, repeatedKeys: [], tree: () => undefined, locate };
  return { ...output, file, document, locate, provenance };
}
