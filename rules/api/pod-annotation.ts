import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { DESCENDING_PATH, matching, optional } from '../../src/rule-api/formats.ts';
import { defineRule, type Field, type FieldOf, type Format, quote } from '../../src/rule-api/index.ts';
import { own } from '../../src/rule-api/values.ts';
import { contrast } from './support/examples.ts';
import { givenNamesIn } from './support/grounds.ts';
import { containersOf, onPods } from './support/pods.ts';

const APP_ARMOR = 'container.apparmor.security.beta.kubernetes.io/';
const SECCOMP = 'container.seccomp.security.alpha.kubernetes.io/';
const POD_SECCOMP = 'seccomp.security.alpha.kubernetes.io/pod';

const PROFILE = matching(
  /^(?:runtime\/default|unconfined)$|^localhost\//,
  'be runtime/default, unconfined or localhost/NAME',
);
const SECCOMP_PROFILE: Format<string> = (value) =>
  value === 'docker/default' ? undefined : (PROFILE(value) ?? DESCENDING_PATH(value.replace(/^localhost\//, '')));
const COST: Format<string> = (value) =>
  /^(?:0|[1-9]\d*|-\d+)$/.test(value) && Number(value) >= -(2 ** 31) && Number(value) < 2 ** 31
    ? undefined
    : 'be a 32-bit integer';

type Profile = FieldOf<'core.SeccompProfile'>['value'];

function checkAgreement(annotation: Field<string>, profile: Profile): void {
  const spellings: Record<string, string> = {
    Unconfined: 'unconfined',
    RuntimeDefault: 'runtime/default',
    Localhost: `localhost/${profile?.localhostProfile}`,
  };
  const expected = own(spellings, profile?.type ?? '');
  const written = annotation.value === 'docker/default' ? 'runtime/default' : annotation.value;
  if (expected && written !== expected) annotation.refuseValue(`the securityContext says ${quote(expected)}`);
}

export const podAnnotation = defineRule(API_SERVER, {
  id: 'api/pod-annotation',
  summary: 'An annotation that the server reads has a value that it refuses.',
  why: 'The older seccomp and AppArmor annotations have to name a profile, and agree with the fields that replaced them. A deletion cost is a whole number.',
  source: validationOf('core'),
  help: 'Correct the annotation, or use the securityContext field in its place.',
  examples: () =>
    contrast(
      (cost) =>
        `apiVersion: v1\nkind: Pod\nmetadata: {name: demo, annotations: {controller.kubernetes.io/pod-deletion-cost: "${cost}"}}\nspec: {containers: [{name: app, image: example.com/app:1}]}\n`,
      'low',
      '-5',
    ),
  check: onPods((metadata, spec) => {
    const annotations = metadata.get('annotations').entries;
    if (annotations.length === 0) return;
    const contexts = new Map(containersOf(spec).map(({ value }) => [value?.name, value?.securityContext]));
    const podContext = spec.value?.securityContext;
    for (const annotation of annotations) {
      const { name } = annotation;
      const containerName = name.slice(name.indexOf('/') + 1);
      const context = contexts.get(containerName);
      if (name === 'controller.kubernetes.io/pod-deletion-cost') annotation.must(COST);
      else if (name === 'kubernetes.io/config.mirror') spec.get('nodeName').need('a mirror pod needs it');
      else if (name === POD_SECCOMP || name.startsWith(SECCOMP)) {
        if (annotation.must(SECCOMP_PROFILE))
          checkAgreement(annotation, (name === POD_SECCOMP ? podContext : context)?.seccompProfile);
      } else if (name.startsWith(APP_ARMOR)) {
        if (!contexts.has(containerName))
          annotation.key.refuseValue(
            'the pod has no such container',
            givenNamesIn(spec, 'initContainers', 'containers'),
          );
        // A Pod's annotation is copied into a container that has no profile of its own.
        else if (annotation.must(optional(PROFILE)))
          checkAgreement(
            annotation,
            context?.appArmorProfile ?? (spec.kind === 'Pod' ? undefined : podContext?.appArmorProfile),
          );
      }
    }
  }),
});
