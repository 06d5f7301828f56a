// How objects name and select each other, and what shows that a target is missing.
export { equalTo } from '../model/label-selectors.ts';
export { along, textsIn } from '../model/references/along.ts';
export { danglingReferences } from '../model/references/dangling.ts';
export { addWords, hasMaker, hasWriter, holdsAllOf, mayWrite } from '../model/references/makers.ts';
export { differByAffix, isNear, stemOf, withoutHash } from '../model/references/near-names.ts';
export { isUnfilled, isWanted, isWhole, type Provider, providersOf, targetOf } from '../model/references/providers.ts';
export {
  allReferences,
  type Reference,
  referencesFor,
  referencesOfPod,
  type Use,
} from '../model/references/references.ts';
export { selectedPods, selectedServices } from '../model/references/selection.ts';
export { podLabelsOf } from '../model/views/backends.ts';
