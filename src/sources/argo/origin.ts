import { type Path, stringAt } from '../../core/json.ts';
import type { Manifest } from '../../syntax/manifests.ts';
import type { Origin } from '../gitops/repository.ts';

/** The repository of a source or of a git generator. */
export const originAt = ({ value }: Manifest, at: Path): Origin => ({
  url: stringAt(value, ...at, 'repoURL') ?? '',
  revision: stringAt(value, ...at, 'targetRevision') ?? stringAt(value, ...at, 'revision'),
});
