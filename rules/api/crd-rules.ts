import type { Rule } from '../../src/rule-api/index.ts';
import { crdCelCost } from './crd-cel-cost.ts';
import { crdCelRule } from './crd-cel-rule.ts';
import { crdConversion } from './crd-conversion.ts';
import { crdDefault } from './crd-default.ts';
import { crdListType } from './crd-list-type.ts';
import { crdNames } from './crd-names.ts';
import { crdNotStructural } from './crd-not-structural.ts';
import { crdPrinterColumn } from './crd-printer-column.ts';
import { crdSubresources } from './crd-subresources.ts';
import { crdUnsupportedKeyword } from './crd-unsupported-keyword.ts';
import { crdVersions } from './crd-versions.ts';

export const crdRules: readonly Rule[] = [
  crdNames,
  crdVersions,
  crdPrinterColumn,
  crdSubresources,
  crdConversion,
  crdNotStructural,
  crdUnsupportedKeyword,
  crdListType,
  crdDefault,
  crdCelRule,
  crdCelCost,
];
