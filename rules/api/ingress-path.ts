import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { ABSOLUTE_PATH, allOf, notMatching, optional } from '../../src/rule-api/formats.ts';
import { defineRule, on } from '../../src/rule-api/index.ts';
import { contrast, ingress } from './support/examples.ts';

const PLAIN_PATH = allOf(
  ABSOLUTE_PATH,
  notMatching(/\/\/|\/\.\.?(?:\/|$)|%2f/i, 'have no "//", "." or ".." step, and no "%2F"'),
);

export const ingressPath = defineRule(API_SERVER, {
  id: 'api/ingress-path',
  summary: 'An Ingress has a path that no request can have.',
  why: 'A path starts with "/". An Exact or Prefix path also has no empty, "." or ".." step, and no encoded slash.',
  source: validationOf('networking'),
  help: 'Write a plain absolute path, such as /api.',
  examples: () =>
    contrast(
      (path) =>
        ingress(
          `rules: [{http: {paths: [{path: ${path}, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}]}}]`,
        ),
      'api',
      '/api',
    ),
  check: on('networking.HTTPIngressPath', (entry) => {
    const [path, type] = [entry.get('path'), entry.value?.pathType];
    const plain = type === 'Exact' || type === 'Prefix';
    if (plain) path.need(`the pathType ${type} needs it`);
    path.must(optional(plain ? PLAIN_PATH : ABSOLUTE_PATH));
  }),
});
