import { stringsAt } from '../../../src/rule-api/values.ts';
import { annotationOf, type Manifest } from '../../../src/rule-api/views.ts';

export const SYNC_OPTIONS = 'argocd.argoproj.io/sync-options';

/** Whether the Application sets the option for all its objects, or the object for itself. */
export const hasSyncOption = (object: Manifest, application: Manifest, option: string): boolean =>
  [...stringsAt(application.value, 'spec', 'syncPolicy', 'syncOptions'), annotationOf(object, SYNC_OPTIONS)].some(
    (text) => text?.includes(option),
  );
