import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { DNS_LABEL } from '../../src/rule-api/formats.ts';
import { atLeastOne, atMostOne, defineRule, type Format, on, pick, wildcardAlone } from '../../src/rule-api/index.ts';
import { own } from '../../src/rule-api/values.ts';
import { contrast, withSpec } from './support/examples.ts';

const SUBJECTS = { User: 'user', Group: 'group', ServiceAccount: 'serviceAccount' } as const;

const URL_PATH: Format<string> = (path) =>
  path === '*' || (path.startsWith('/') && !/ |\/\/|\*.|[^/]\*$/s.test(path))
    ? undefined
    : 'be a path without spaces or "//", with "*" only as its last step';

export const flowSchema = defineRule(API_SERVER, {
  id: 'api/flow-schema',
  summary: 'A FlowSchema has a rule that cannot match.',
  why: 'Each subject fills the field that its kind names, a wildcard stands alone, and a rule for resources needs namespaces or clusterScope.',
  source: validationOf('flowcontrol'),
  help: 'Correct the rule.',
  examples: () =>
    contrast(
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
  check: [
    on('flowcontrol.FlowSchema', (schema) => {
      const precedence = schema.get('spec.matchingPrecedence');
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
      for (const key of ['verbs', 'apiGroups', 'resources', 'namespaces'] as const) wildcardAlone(rule.get(key).items);
      for (const namespace of rule.get('namespaces').items) if (namespace.value !== '*') namespace.must(DNS_LABEL);
      if (!rule.value?.clusterScope) rule.get('namespaces').need('a rule without clusterScope needs them');
    }),
    on('flowcontrol.NonResourcePolicyRule', (rule) => {
      for (const key of ['verbs', 'nonResourceURLs'] as const) wildcardAlone(rule.get(key).items);
      for (const path of rule.get('nonResourceURLs').items) path.must(URL_PATH);
    }),
  ],
});
