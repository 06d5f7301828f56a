import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import {
  allOf,
  DNS_1035_LABEL,
  DNS_SUBDOMAIN,
  inAnyCase,
  matching,
  NOT_BLANK,
  notMatching,
  optional,
  QUALIFIED_NAME,
} from '../../src/rule-api/formats.ts';
import { atLeastOne, defineRule, exactlyOne, type Format, formats, on, pick } from '../../src/rule-api/index.ts';
import { contrast, withSpec } from './support/examples.ts';

const RESERVED =
  /^(?:true|false|null|in|as|break|const|continue|else|for|function|if|import|let|loop|package|namespace|return|var|void|while)$/;
const IDENTIFIER = allOf(
  matching(/^[A-Za-z_]\w*$/, 'be a CEL identifier'),
  notMatching(RESERVED, 'not be a reserved word of CEL'),
);
const ONE_LINE = allOf(NOT_BLANK, (message) => (/[\r\n]/.test(message.trim()) ? 'be one line' : undefined));

const GROUP_VERSION: Format<string> = (text) => {
  const [version = '', group, ...more] = text.split('/').reverse();
  return more.length > 0 || DNS_1035_LABEL(version) || (group && DNS_SUBDOMAIN(group))
    ? 'be a version, or a group and a version'
    : undefined;
};

export const admissionPolicy = defineRule(API_SERVER, {
  id: 'api/admission-policy',
  summary: 'A ValidatingAdmissionPolicy or its binding is incomplete or contradicts itself.',
  why: 'A policy needs resource rules and something to validate or audit. A binding finds its parameters by name or by selector, and cannot both deny and warn.',
  source: validationOf('admissionregistration'),
  help: 'Correct the field.',
  examples: () =>
    contrast(
      (actions) =>
        withSpec(
          'admissionregistration.k8s.io/v1',
          'ValidatingAdmissionPolicyBinding',
        )(`policyName: demo, validationActions: [${actions}]`),
      'Deny, Warn',
      'Deny, Audit',
    ),
  check: [
    on('admissionregistration.ValidatingAdmissionPolicySpec', (spec) => {
      atLeastOne(spec, pick(spec, 'validations', 'auditAnnotations'));
      spec.get('matchConstraints.resourceRules').need('a policy needs at least one');
    }),
    formats('admissionregistration.Variable', { name: IDENTIFIER }),
    formats('admissionregistration.Validation', { message: optional(ONE_LINE) }),
    formats('admissionregistration.AuditAnnotation', { key: allOf(notMatching(/\//, 'not hold "/"'), QUALIFIED_NAME) }),
    formats('admissionregistration.ParamKind', { apiVersion: GROUP_VERSION, kind: inAnyCase(DNS_1035_LABEL) }),
    on('admissionregistration.ParamRef', (reference) => exactlyOne(reference, pick(reference, 'name', 'selector'))),
    on('admissionregistration.ValidatingAdmissionPolicyBindingSpec', (spec) => {
      if (spec.value?.validationActions?.includes('Deny'))
        spec
          .get('validationActions')
          .items.find(({ value }) => value === 'Warn')
          ?.refuseValue('Deny is there too');
    }),
  ],
});
