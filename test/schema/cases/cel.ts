// CEL rules over one value. Each verdict is that of a real API server: see ../real-server.test.ts.

export const SELF_SCHEMA = `type: object, properties: {
  text: {type: string, maxLength: 50}, unset: {type: string, maxLength: 9}, empty: {type: string, nullable: true},
  count: {type: integer}, ratio: {type: number}, port: {x-kubernetes-int-or-string: true},
  max-size: {type: integer}, namespace: {type: string}, a.b/c__d: {type: boolean},
  wait: {type: string, format: duration}, at: {type: string, format: date-time}, day: {type: string, format: date},
  data: {type: string, format: byte}, raw: {x-kubernetes-preserve-unknown-fields: true},
  numbers: {type: array, maxItems: 9, items: {type: integer}},
  tags: {type: array, maxItems: 9, items: {type: string, maxLength: 9}, x-kubernetes-list-type: set},
  labels: {type: object, maxProperties: 9, additionalProperties: {type: string, maxLength: 9}}}`.replace(/\n/g, '');

export const SELF =
  `{text: "héllo 😀", empty: null, count: 3, ratio: 2, port: 50%, max-size: 7, namespace: shop, a.b/c__d: true,
  wait: 2 days, at: "2025-03-02T10:20:30.5+01:00", day: "2025-03-02", data: aGk=, raw: 1, numbers: [3, 1, 2], tags: [a, b],
  labels: {app: web, a__dash__b: c}}`.replace(/\n/g, '');

const lines = (text) => text.trim().split('\n');

export const HOLDING = lines(String.raw`
self.max__dash__size == 7 && self.__namespace__ == 'shop' && self.namespace == 'shop' && self.a__dot__b__slash__c__underscores__d
self.labels.a__dash__b == 'c' && 'app' in self.labels && !has(self.labels.tier)
!has(self.unset) && !has(self.empty) && has(self.text)
type(self.ratio) == double && self.ratio / 4.0 == 0.5 && self.count / 2 == 1 && self.count > 2.5 && -7 % 3 == -1
type(self.port) == string && self.port != 50 && self.port.endsWith('%')
self.wait == duration('48h') && self.at - self.day == duration('9h20m30.5s') && self.data == b'hi'
self.at.getHours() == 9 && self.at.getHours('+01:00') == 10 && self.day.getDayOfYear() == 60 && self.day.getMonth() == 2
duration('90m').getMinutes() == 90 && string(duration('1.5s')) == '1.5s' && int(timestamp('1970-01-01T00:01:00Z')) == 60
self.tags == ['b', 'a'] && size(self.tags + ['a', 'c']) == 3 && self.numbers != [1, 2, 3]
self.unset == 'x' || true
!(self.unset == 'x' && false)
[0, 1].exists(n, 1 / n == 1) && ![0, 2].all(n, 1 / n == 1)
size(self.text) == 7 && self.text.charAt(6) == '😀' && self.text.substring(1, 3) == 'él' && self.text.indexOf('l') == 2
self.text.upperAscii() == 'HéLLO 😀' && ' a b\n'.trim() == 'a b' && 'abab'.lastIndexOf('a', 1) == 0 && 'a'.charAt(1) == ''
'a,b,c'.split(',', 2) == ['a', 'b,c'] && ''.split(',') == [''] && 'a'.split(',', 0) == [] && 'ab'.split('') == ['a', 'b']
'aaa'.replace('a', 'b', 2) == 'bba' && 'ab'.replace('', '-') == '-a-b-' && self.tags.join('+') == 'a+b'
'%s has %d%%'.format(['a', 1]) == 'a has 1%' && strings.quote('a"\n') == '"a\\"\\n"'
'ABC'.matches('(?i)^[[:alpha:]]+$') && matches('a', r'\pL') && !'a\n'.matches('^a$')
'a12b3'.find('[0-9]+') == '12' && 'a12b3'.findAll('[0-9]+', 1) == ['12'] && 'a1'.findAll('[0-9]*') == ['', '1']
self.numbers.sum() == 6 && self.numbers.min() == 1 && self.numbers.max() == 3 && !self.numbers.isSorted() && self.numbers.indexOf(2) == 2
self.numbers.map(n, n > 1, n * 2) == [6, 4] && self.numbers.filter(n, n < 3) == [1, 2] && self.numbers.exists_one(n, n == 1)
sets.contains(self.numbers, [1]) && sets.equivalent([1, 1], [1]) && !sets.intersects(self.tags, ['z'])
self.numbers.all(i, n, i != n || n > 0) && self.labels.exists(k, v, k == 'app' && v == 'web') && self.numbers.existsOne(i, n, i == 0)
self.numbers.transformList(i, n, i > 0, n + i) == [2, 4]
{'a': 1}.transformMap(k, v, v + 1) == {'a': 2}
{'a': 1}.transformMapEntry(k, v, {v: k}) == {1: 'a'}
self.?unset.orValue('x') == 'x' && self.?labels.app.value() == 'web' && !self.numbers[?5].hasValue() && self.labels[?'app'].value() == 'web'
self.?count.optMap(n, n + 1).value() == 4 && !optional.ofNonZeroValue('').hasValue() && optional.none().or(self.?count).hasValue()
self.?count.orValue(1 / 0) == 3 && !self.?count.optFlatMap(n, self.numbers[?n]).hasValue()
int('-12') == -12 && int(2.9) == 2 && double('1e3') == 1000.0 && string(1.5) == '1.5' && uint(3) == 3u && bool('True') && string(1e6) == '1e+06'
dyn(1) == 1.0 && 0x10 == 16 && -9223372036854775808 < 0 && dyn(1) != 'a'
isURL('https://a.example/p') && isURL('/path') && isURL('a:b') && !isURL('a.example') && !isURL('http://a b') && !isURL('http://a:x') && !isURL('')
url('HTTPS://u:p@[::1]:80/a b?k=1&k=2#f').getHost() == '[::1]:80' && url('https://[::1]:80').getHostname() == '::1' && url('HTTPS://a').getScheme() == 'https'
url('https://a/a b#f').getEscapedPath() == '/a%20b' && url('/?k=1&k=2&e').getQuery() == {'k': ['1', '2'], 'e': ['']} && url('https://a').getPort() == ''
isIP('10.0.0.1') && !isIP('010.0.0.1') && !isIP('::ffff:1.2.3.4') && isIP('::1.2.3.4') && !isIP('fe80::1%eth0') && !isIP('1.2.3')
ip('::1').isLoopback() && ip('10.0.0.1').isGlobalUnicast() && ip('ff02::1').isLinkLocalMulticast() && ip('169.254.0.1').isLinkLocalUnicast() && ip('::').family() == 6
ip.isCanonical('2001:db8::1') && !ip.isCanonical('2001:DB8::1') && ip.isCanonical('1:0:2:3:4:5:6:7') && string(ip('0:0:1:0:0:0:0:0')) == '0:0:1::'
cidr('10.0.0.5/8').masked() == cidr('10.0.0.0/8') && cidr('10.0.0.0/8').containsIP('10.1.1.1') && !cidr('10.0.0.0/8').containsIP(ip('::1')) && !isCIDR('10.0.0.0/08')
cidr('fd00::/8').containsCIDR('fd01::/16') && !cidr('fd00::/16').containsCIDR('fd00::/8') && cidr('fd00::1/64').ip() == ip('fd00::1') && cidr('::/0').prefixLength() == 0
quantity('1Gi').isGreaterThan(quantity('1G')) && quantity('500m').add(quantity('0.5')) == quantity('1') && quantity('2k').sub(1).asInteger() == 1999
sign(quantity('-1m')) == -1 && !quantity('1.5').isInteger() && !isQuantity('1GB') && !isQuantity('') && quantity('1.5').asApproximateFloat() == 1.5
semver('1.2.3').minor() == 2 && semver('1.0.0-a.2').isLessThan(semver('1.0.0-a.10')) && semver('1.0.0+x').compareTo(semver('1.0.0-rc')) == 1
!isSemver('v1.2.3') && isSemver('v01.2', true) && !isSemver('1.02.3') && !isSemver('1.2-a', true)
!format.dns1123Label().validate('a-b').hasValue() && format.dns1035Label().validate('1a').hasValue() && !format.named('nothing').hasValue()
!format.qualifiedName().validate('a.b/C_d').hasValue() && !format.dns1123SubdomainPrefix().validate('a.b-').hasValue() && format.uuid().validate('x').hasValue()
self.numbers.first().value() == 3 && [self.?unset, self.?text].unwrapOpt().size() == 1
[?self.?unset, ?self.?text, 'a'] == [self.text, 'a'] && 3 in [ ?self.?count] && [[1]][?0].value() == [?self.numbers[?1]]
{?'a': self.?unset, ?'b': self.?text, 'c': 'd'}.size() == 2 && [?self.count > 1 ? self.?count : optional.none()] == [3]
self.ratio > .5 && -.25e1 == -2.5 && [.5, 1.5][0] == 0.5 && size('[?.5') == 4 && size(", ?") == 3
self == oldSelf && false
`);

/** These are false, or end in an error. */
export const FAILING = lines(`
self.count > 3
self.unset == 'x'
self.empty == ''
self.unset == 'x' && true
self.labels['tier'] == 'x'
self.numbers[3] == 0
self.port > 1
1 / (self.count - 3) == 0
9223372036854775807 + self.count > 0
int(self.text) > 0
ip(self.text).family() == 4
url(self.text).getHost() == ''
self.text.substring(9) == ''
self.?unset.value() == ''
self.numbers.filter(n, n > 9).min() == 0
['b', 'a'] == self.tags
[?self.?unset].size() == 1
self.ratio < .5
`);

export const NOT_COMPILING = lines(String.raw`
self.count >
self.count = 3
self.text == 'a
self.amount > 0
has(self.amount)
has(self)
other > 0
self.raw == 1
self.max-size > 0
self.count == 3.0
self.count + 0.5 > 0.0
self.text > 3
self.text == null
self.text.length() > 0
self.text.size > 0
self.count
self.count ? true : false
(self.count > 0 ? 1 : 'a') == 1
self.numbers.all(n, n)
self.text.all(c, true)
self.numbers['a'] == 1
'a' in self.numbers
[1, 'a'].size() == 2
self.text.matches('(?=a)')
self.text.matches('\d')
self.wait > duration('1d')
self.?text == 'a'
self.text.orValue('') == ''
self.tags.contains('a')
quantity('1') < quantity('2')
quantity('1').sign() == 1
[?self.text].size() == 1
[?self.?text, 1].size() == 2
`);
