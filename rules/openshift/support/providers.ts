// What each type of identity provider needs in its own block.
import { DNS_SUBDOMAIN, matching, notMatching, parseIp, parseUrl } from '../../../src/rule-api/formats.ts';
import { atLeastOne, atMostOne, type Field, type Format } from '../../../src/rule-api/index.ts';
import { at, mustName, mustText, needName, needText } from './fields.ts';

const WHOLE_URL: Format<string> = (value) => {
  const url = parseUrl(value);
  return url?.scheme && url.host ? undefined : 'be a URL with a scheme and a host';
};

const HTTPS_URL: Format<string> = (value) =>
  WHOLE_URL(value) ?? (parseUrl(value)?.scheme === 'https' ? undefined : 'start with https://');

const ISSUER: Format<string> = (value) =>
  HTTPS_URL(value) ?? (/\/$|\?[^#]|#./.test(value) ? 'have no query, fragment or final "/"' : undefined);

const REDIRECT: Format<string> = (value) =>
  WHOLE_URL(value) ??
  (/\$\{(?:url|query)\}/.test(parseUrl(value)?.query ?? '') ? undefined : `have \${url} or \${query} in its query`);

const LOGIN: Format<string> = (value) =>
  REDIRECT(value) ?? (parseUrl(value)?.path.endsWith('/authorize') ? undefined : 'have a path that ends in /authorize');

const LDAP_URL: Format<string> = (value) => {
  const url = parseUrl(value);
  if (url?.scheme !== 'ldap' && url?.scheme !== 'ldaps') return 'be a URL that starts with ldap:// or ldaps://';
  const [, scope = '', filter = '', ...extensions] = (url.query ?? '').split('?');
  if (extensions.length > 1) return 'have at most four parts in its query';
  if (!/^(?:|base|one|sub)$|%/.test(scope)) return 'have the scope base, one or sub';
  return /^(?:$|\(|%28)/.test(filter) ? undefined : 'have its filter in parentheses';
};

const GITHUB_HOST: Format<string> = (value) => {
  if (/(?:^|\.)github\.com$/.test(value)) return 'be left out for github.com';
  return parseIp(value) ? undefined : DNS_SUBDOMAIN(value);
};

function checkClient(block: Field): void {
  block.get('clientID').need();
  needName(block.get('clientSecret'));
}

function checkServer(block: Field): void {
  needText(block.get('url'), HTTPS_URL);
  for (const reference of at(block, 'ca', 'tlsClientCert', 'tlsClientKey')) mustName(reference);
}

function checkGitHub(block: Field, mapping: Field): void {
  const [organizations, teams, hostname] = [block.get('organizations'), block.get('teams'), block.get('hostname')];
  checkClient(block);
  atMostOne([organizations, teams]);
  if (![organizations, teams, hostname].some(({ isSet }) => isSet) && mapping.text !== 'lookup')
    block.refuse('needs organizations, teams or a hostname, unless mappingMethod is lookup', { given: mapping });
  for (const name of organizations.items) needText(name, notMatching(/\//, 'not hold "/"'));
  for (const name of teams.items) needText(name, matching(/^[^/]+\/[^/]+$/, 'have the form organization/team'));
  mustText(hostname, GITHUB_HOST);
  if (hostname.isSet) mustName(block.get('ca'));
  else block.get('ca.name').forbid('without a hostname');
}

function checkLdap(block: Field): void {
  const [url, user, password] = [block.get('url'), block.get('bindDN'), block.get('bindPassword.name')];
  needText(url, LDAP_URL);
  if (user.isSet !== password.isSet) (user.isSet ? password : user).need('bindDN and bindPassword go together');
  for (const reference of at(block, 'bindPassword', 'ca')) mustName(reference);
  block.get('attributes.id').need('an identity needs one, such as [dn]');
  if (!block.get('insecure').isTrue) return;
  if (parseUrl(url.text)?.scheme === 'ldaps') url.refuseValue('insecure needs ldap://');
  block.get('ca.name').forbid('together with insecure');
}

interface Provider {
  key: string;
  /** It asks a command-line client for a password. */
  challenges?: true;
  check(block: Field, mapping: Field): void;
}

export const PROVIDERS: Readonly<Record<string, Provider>> = {
  BasicAuth: { key: 'basicAuth', challenges: true, check: checkServer },
  GitHub: { key: 'github', check: checkGitHub },
  GitLab: {
    key: 'gitlab',
    challenges: true,
    check(block) {
      checkClient(block);
      checkServer(block);
    },
  },
  Google: {
    key: 'google',
    check(block, mapping) {
      checkClient(block);
      if (mapping.text !== 'lookup') block.get('hostedDomain').need('mappingMethod is not lookup', { given: mapping });
    },
  },
  HTPasswd: { key: 'htpasswd', challenges: true, check: (block) => needName(block.get('fileData')) },
  Keystone: {
    key: 'keystone',
    challenges: true,
    check(block) {
      checkServer(block);
      block.get('domainName').need();
    },
  },
  LDAP: { key: 'ldap', challenges: true, check: checkLdap },
  OpenID: {
    key: 'openID',
    challenges: true,
    check(block) {
      checkClient(block);
      needText(block.get('issuer'), ISSUER);
      mustName(block.get('ca'));
      for (const scope of block.get('extraScopes').items)
        mustText(scope, matching(/^[!#-[\]-~]+$/, 'be one word of ASCII, with no quote or backslash'));
    },
  },
  RequestHeader: {
    key: 'requestHeader',
    check(block) {
      needName(block.get('ca'));
      block.get('headers').need();
      atLeastOne(block, at(block, 'challengeURL', 'loginURL'));
      mustText(block.get('challengeURL'), REDIRECT);
      mustText(block.get('loginURL'), LOGIN);
    },
  },
};
