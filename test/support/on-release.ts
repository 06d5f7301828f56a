/** One manifest, as a case of a rule's test that is checked against a named release. */
export const onRelease = (release, text) => ({ files: { 'manifest.yaml': text }, options: { release } });
