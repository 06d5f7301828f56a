import { isSubdomain, LABEL_FORM, LONGEST_LABEL, NAME_PART_FORM, withDashMasked } from '../../../core/go/names.ts';
import { own } from '../../../core/json.ts';
import { hasFormat } from '../../custom/formats.ts';
import { named } from '../types.ts';
import { Optional, Scalar } from '../values.ts';
import { define, instances, list, type Overload, optional, since, string } from './overload.ts';

class Format extends Scalar {
  readonly type = 'kubernetes.NamedFormat';
  readonly text: string;

  constructor(name: string) {
    super();
    this.text = name;
  }
}

type Test = (text: string) => boolean;

const isLabel: Test = (text) => text.length <= LONGEST_LABEL && LABEL_FORM.test(text);
const is1035Label: Test = (text) => isLabel(text) && /^[a-z]/.test(text);
const isNamePart: Test = (text) => text.length <= LONGEST_LABEL && NAME_PART_FORM.test(text);

function isQualifiedName(text: string): boolean {
  const slash = text.indexOf('/');
  return isNamePart(text.slice(slash + 1)) && (slash < 0 || isSubdomain(text.slice(0, slash)));
}

const prefix =
  (test: Test): Test =>
  (text) =>
    test(withDashMasked(text));

const FORMATS: Readonly<Record<string, Test>> = {
  dns1123Label: isLabel,
  dns1123Subdomain: isSubdomain,
  dns1035Label: is1035Label,
  dns1123LabelPrefix: prefix(isLabel),
  dns1123SubdomainPrefix: prefix(isSubdomain),
  dns1035LabelPrefix: prefix(is1035Label),
  qualifiedName: isQualifiedName,
  labelValue: (text) => text === '' || isNamePart(text),
  uri: (text) => hasFormat('uri', text),
  uuid: (text) => hasFormat('uuid', text),
  byte: (text) => hasFormat('byte', text),
  date: (text) => hasFormat('date', text),
  datetime: (text) => hasFormat('datetime', text),
};

const validate = ({ text: name }: Format, text: string): Optional =>
  new Optional(own(FORMATS, name)?.(text) ? undefined : [`does not have the format ${name}`]);

export function formats(): Overload[] {
  const format = instances(named('kubernetes.NamedFormat'), Format);
  return since('1.31', [
    ...Object.keys(FORMATS).map((name) => define(`format.${name}`, [], format, () => new Format(name))),
    define('format.named', [string], optional(format), (name) => new Optional(own(FORMATS, name) && new Format(name))),
    define('.validate', [format, string], optional(list(string)), validate),
  ]);
}
