import { own } from '../../src/core/json.ts';
import type { Rule } from '../../src/core/rule.ts';
import { contrast, withSpec } from './support/examples.ts';
import type { Format } from './support/field.ts';
import { DNS_LABEL } from './support/formats.ts';
import { atLeastOne, atMostOne, pick, wildcardAlone } from './support/lists.ts';
import { on, refusal, validationOf } from './support/refusal.ts';

const SUBJECTS = { User: 'user', Group: 'group', ServiceAccount: 'serviceAccount' } as const;

const URL_PATH: Format<string> = (path) =>
  path === '*' || (path.startsWith('/') && !/ |\/\/|\*.|[^/]\*$/s.test(path))
    ? undefined
    : 'be a path without spaces or "//", with "*" only as its last step';

export const flowSchema: Rule = refusal({
  id: 'api/flow-schema',
  summary: 'A FlowSchema has a rule that cannot match.',
  why: 'Each subject fills the field that its kind names, a wildcard stands alone, and a rule for resources needs namespaces or clusterScope.',
  source: validationOf('flowcontrol'),
  help: 'Correct the rule.',
  examples: contrast(
    (scope) =>
      withSpec(
        'flowcontrol.apiserver.k8s.io/v1',
        'FlowSchema',
      )(
        `priorityLevelConfiguration: {name: global-default}, rules: [{subjects: [{kind: User, user: {name: ci}}], resourceRules: [{verbs: [get], apiGroups: [""], resources: [pods]${scope}}]}]`,
      ),
    '',
    ', clusterScope: true',
  ),
  checks: [
    on('flowcontrol.FlowSchema', (schema) => {
      const precedence = schema.get('spec').get('matchingPrecedence');
      if (precedence.value === 1 && schema.value?.metadata?.name !== 'exempt')
        precedence.refuseValue('that is kept for the schema "exempt"');
    }),
    on('flowcontrol.PolicyRulesWithSubjects', (rule) =>
      atLeastOne(rule, pick(rule, 'resourceRules', 'nonResourceRules')),
    ),
    on('flowcontrol.Subject', (subject) => {
      const named = own(SUBJECTS, subject.value?.kind ?? '');
      if (named && !subject.get(named).isSet) subject.get(named).need('the kind names it');
      else atMostOne(pick(subject, ...Object.values(SUBJECTS)));
    }),
    on('flowcontrol.ResourcePolicyRule', (rule) => {
      for (const key of ['verbs', 'apiGroups', 'resources', 'namespaces'] as const) wildcardAlone(rule.each(key));
      for (const namespace of rule.each('namespaces')) if (namespace.value !== '*') namespace.must(DNS_LABEL);
      if (!rule.value?.clusterScope) rule.get('namespaces').need('a rule without clusterScope needs them');
    }),
    on('flowcontrol.NonResourcePolicyRule', (rule) => {
      for (const key of ['verbs', 'nonResourceURLs'] as const) wildcardAlone(rule.each(key));
      for (const path of rule.each('nonResourceURLs')) path.must(URL_PATH);
    }),
  ],
});
