import { config } from '../../../rules/openshift/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const providers = (...all) => config('OAuth', `identityProviders: [${all.map((one) => `{${one}}`).join(', ')}]`);
const provider = (type, key, fields, more = '') => providers(`name: sso, type: ${type}, ${key}: {${fields}}${more}`);
const CLIENT = 'clientID: id, clientSecret: {name: client}';
const LOCAL = 'name: local, type: HTPasswd, htpasswd: {fileData: {name: users}}';
const PROXY = 'ca: {name: ca}, headers: [X-User]';
const github = (fields, more) => provider('GitHub', 'github', `${CLIENT}, ${fields}`, more);
const ldap = (url, fields = '') => provider('LDAP', 'ldap', `url: "${url}", attributes: {id: [dn]}, ${fields}`);

await testRule('openshift/identity-provider', {
  example: [
    'error openshift/identity-provider manifest.yaml:4:48 spec.identityProviders[0].type is "htpasswd", but must be "BasicAuth", "GitHub", "GitLab", "Google", "HTPasswd", "Keystone", "LDAP", "OpenID" or "RequestHeader".',
  ],
  invalid: [
    [
      providers(LOCAL, LOCAL),
      'error openshift/identity-provider manifest.yaml:4:103 spec.identityProviders[1].name repeats the value "local" of spec.identityProviders[0].name.',
    ],
    [
      providers(LOCAL.replace('local', '"a:b"')),
      'error openshift/identity-provider manifest.yaml:4:35 spec.identityProviders[0].name is "a:b", but must not hold ":".',
    ],
    [
      providers(`${LOCAL}, mappingMethod: generate`),
      'error openshift/identity-provider manifest.yaml:4:110 spec.identityProviders[0].mappingMethod is "generate", but must be "add", "claim" or "lookup".',
    ],
    [
      providers(`${LOCAL}, google: {}`),
      'error openshift/identity-provider manifest.yaml:4:95 spec.identityProviders[0].google cannot be set with the type HTPasswd.',
    ],
    [
      providers('name: sso, type: LDAP'),
      'error openshift/identity-provider manifest.yaml:4:28 spec.identityProviders[0].ldap is missing, but the type is LDAP.',
    ],
    [
      provider('HTPasswd', 'htpasswd', ''),
      'error openshift/identity-provider manifest.yaml:4:56 spec.identityProviders[0].htpasswd.fileData.name is missing.',
    ],
    [
      providers(
        LOCAL,
        `name: proxy, type: RequestHeader, requestHeader: {${PROXY}, challengeURL: "https://example.com/?\${query}"}`,
      ),
      'warning openshift/identity-provider manifest.yaml:4:196 spec.identityProviders[1].requestHeader.challengeURL cannot be set beside another provider that challenges clients.',
    ],
    [
      provider('RequestHeader', 'requestHeader', ''),
      'error openshift/identity-provider manifest.yaml:4:61 spec.identityProviders[0].requestHeader needs challengeURL or loginURL.',
      'error openshift/identity-provider manifest.yaml:4:61 spec.identityProviders[0].requestHeader.ca.name is missing.',
      'error openshift/identity-provider manifest.yaml:4:61 spec.identityProviders[0].requestHeader.headers is missing.',
    ],
    [
      provider('RequestHeader', 'requestHeader', `${PROXY}, challengeURL: "https://example.com/"`),
      'error openshift/identity-provider manifest.yaml:4:126 spec.identityProviders[0].requestHeader.challengeURL is "https://example.com/", but must have ${url} or ${query} in its query.',
    ],
    [
      provider('RequestHeader', 'requestHeader', `${PROXY}, loginURL: "https://example.com/login?\${query}"`),
      'warning openshift/identity-provider manifest.yaml:4:122 spec.identityProviders[0].requestHeader.loginURL is "https://example.com/<hidden>", but must have a path that ends in /authorize.',
    ],
    [
      provider('Google', 'google', ''),
      'error openshift/identity-provider manifest.yaml:4:54 spec.identityProviders[0].google.clientID is missing.',
      'error openshift/identity-provider manifest.yaml:4:54 spec.identityProviders[0].google.clientSecret.name is missing.',
      'error openshift/identity-provider manifest.yaml:4:54 spec.identityProviders[0].google.hostedDomain is missing, but mappingMethod is not lookup.',
    ],
    [
      provider('GitLab', 'gitlab', `${CLIENT}, url: "http://example.com"`),
      'error openshift/identity-provider manifest.yaml:4:112 spec.identityProviders[0].gitlab.url is "http://example.com", but must start with https://.',
    ],
    [
      provider('BasicAuth', 'basicAuth', 'url: example.com, ca: {name: CA}'),
      'error openshift/identity-provider manifest.yaml:4:74 spec.identityProviders[0].basicAuth.url is "example.com", but must be a URL with a scheme and a host.',
      'error openshift/identity-provider manifest.yaml:4:98 spec.identityProviders[0].basicAuth.ca.name is "CA", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
    ],
    [
      provider('Keystone', 'keystone', 'url: "https://example.com"'),
      'error openshift/identity-provider manifest.yaml:4:56 spec.identityProviders[0].keystone.domainName is missing.',
    ],
    [
      provider(
        'OpenID',
        'openID',
        `${CLIENT}, issuer: "https://example.com/", ca: {name: CA}, extraScopes: [email profile]`,
      ),
      'error openshift/identity-provider manifest.yaml:4:115 spec.identityProviders[0].openID.issuer is "https://example.com/", but must have no query, fragment or final "/".',
      'error openshift/identity-provider manifest.yaml:4:150 spec.identityProviders[0].openID.ca.name is "CA", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
      'error openshift/identity-provider manifest.yaml:4:169 spec.identityProviders[0].openID.extraScopes[0] is "email profile", but must be one word of ASCII, with no quote or backslash.',
    ],
    [
      github(''),
      'error openshift/identity-provider manifest.yaml:4:54 spec.identityProviders[0].github needs organizations, teams or a hostname, unless mappingMethod is lookup.',
    ],
    [
      github('organizations: [a/b], teams: [c]'),
      'error openshift/identity-provider manifest.yaml:4:123 spec.identityProviders[0].github.organizations[0] is "a/b", but must not hold "/".',
      'error openshift/identity-provider manifest.yaml:4:129 spec.identityProviders[0].github.teams cannot be set together with organizations.',
      'error openshift/identity-provider manifest.yaml:4:137 spec.identityProviders[0].github.teams[0] is "c", but must have the form organization/team.',
    ],
    [
      github('hostname: github.com, ca: {name: CA}'),
      'error openshift/identity-provider manifest.yaml:4:117 spec.identityProviders[0].github.hostname is "github.com", but must be left out for github.com.',
      'error openshift/identity-provider manifest.yaml:4:140 spec.identityProviders[0].github.ca.name is "CA", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
    ],
    [
      github('teams: [a/b], ca: {name: ca}'),
      'error openshift/identity-provider manifest.yaml:4:132 spec.identityProviders[0].github.ca.name cannot be set without a hostname.',
    ],
    [
      ldap('example.com', 'bindDN: reader'),
      'error openshift/identity-provider manifest.yaml:4:52 spec.identityProviders[0].ldap.bindPassword.name is missing, but bindDN and bindPassword go together.',
      'error openshift/identity-provider manifest.yaml:4:64 spec.identityProviders[0].ldap.url is "example.com", but must be a URL that starts with ldap:// or ldaps://.',
    ],
    [
      ldap('ldap://example.com/o=a?uid?subtree', 'ca: {name: CA}'),
      'error openshift/identity-provider manifest.yaml:4:64 spec.identityProviders[0].ldap.url is "ldap://example.com/o=a?uid?subtree", but must have the scope base, one or sub.',
      'error openshift/identity-provider manifest.yaml:4:137 spec.identityProviders[0].ldap.ca.name is "CA", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
    ],
    [
      ldap('ldap://example.com/o=a?uid?sub?objectClass=person'),
      'error openshift/identity-provider manifest.yaml:4:64 spec.identityProviders[0].ldap.url is "ldap://example.com/o=a?uid?sub?objectClass=person", but must have its filter in parentheses.',
    ],
    [
      ldap('ldaps://example.com', 'insecure: true, ca: {name: ca}'),
      'error openshift/identity-provider manifest.yaml:4:64 spec.identityProviders[0].ldap.url is "ldaps://example.com", but insecure needs ldap://.',
      'error openshift/identity-provider manifest.yaml:4:138 spec.identityProviders[0].ldap.ca.name cannot be set together with insecure.',
    ],
    [
      provider('LDAP', 'ldap', 'url: "ldap://example.com"'),
      'error openshift/identity-provider manifest.yaml:4:52 spec.identityProviders[0].ldap.attributes.id is missing, but an identity needs one, such as [dn].',
    ],
  ],
  valid: [
    github('', ', mappingMethod: lookup'),
    github('hostname: 192.0.2.1, ca: {name: ca}'),
    ldap(
      'ldaps://example.com/ou=Our People,o=a?uid?sub?(&(a=b)(c=d e))',
      'bindDN: reader, bindPassword: {name: reader}',
    ),
    provider('OpenID', 'openID', `${CLIENT}, issuer: "https://example.com/realms/a", extraScopes: [email]`),
    providers(
      LOCAL,
      `name: proxy, type: RequestHeader, requestHeader: {${PROXY}, loginURL: "https://example.com/authorize?\${query}"}`,
    ),
  ],
  helpers: ['providers.ts'],
});
