import { expect, test } from 'vitest';
import { parseRequestUri, parseUrl } from '../../src/core/go/url.ts';

test.each([
  ['https://u:p@[::1]:80/a?k#f', { user: 'u:p', hostname: '::1', port: '80', path: '/a', query: 'k' }],
  ['//host/a', { scheme: '', host: 'host', path: '/a' }],
  ['///a', { host: '', path: '///a' }],
  ['a/b:c', { host: '', path: 'a/b:c' }],
  ['HOST:%', { scheme: 'host', host: '', path: '' }],
])('url.Parse reads %s', (text, parts) => {
  expect(parseUrl(text)).toMatchObject(parts);
});

test.each(['1.2.3.4:80', 'https://a b', 'https://a:b', 'https://a%20b', 'https://a/%', 'https://a#%', 'https://a/\n'])(
  'url.Parse refuses %j',
  (text) => {
    expect(parseUrl(text)).toBeUndefined();
  },
);

test('url.ParseRequestURI knows no fragment, no relative path and no host without a scheme', () => {
  expect([parseRequestUri('https://a#f'), parseRequestUri('a/b')]).toEqual([undefined, undefined]);
  expect(parseRequestUri('//host/a')).toMatchObject({ host: '', path: '//host/a' });
});
