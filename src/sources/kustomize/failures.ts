// Puts a failure of kustomize in our own words, at its cause. Nothing that it printed is shown: it quotes whole objects.

import type { RenderFault } from '../../model/rendering.ts';
import { notRendered } from '../render/notes.ts';
import { CAUSES } from './causes.ts';
import { startOf } from './kustomization.ts';
import type { Sources } from './sources.ts';

/** Its last message. The warnings before it name fields too. */
const errorIn = (stderr: string): string | undefined => /^error: .*/ims.exec(stderr)?.[0].slice(0, 20_000);

export function explainFailure(stderr: string, sources: Sources): RenderFault {
  const top = startOf(sources.build.root);
  const error = errorIn(stderr);
  if (error === undefined || /unknown (?:flag|command)|unknown field "buildMetadata"/.test(error))
    return notRendered(
      'kustomize',
      top,
      [],
      'the kustomize on the PATH does not run, or is older than 4.3',
      'Install a current kustomize.',
    );
  for (const [pattern, explain] of CAUSES) {
    const found = pattern.exec(error);
    const cause = found && explain(found, sources);
    if (cause) return { type: 'build-fails', ...cause };
  }
  const help =
    'Run "kustomize build" on this folder for the reason, which is not shown here since it may quote a secret.';
  return { type: 'build-fails', at: top, path: [], message: 'kustomize cannot build this.', help, doubtful: true };
}
