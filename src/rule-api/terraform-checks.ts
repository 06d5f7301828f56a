import type { Reporter } from '../core/rule.ts';
import type { TerraformModel } from '../sources/terraform/model.ts';
import { type Check, onCluster } from './define.ts';

export const onTerraform = (visit: (model: TerraformModel, report: Reporter) => void): Check =>
  onCluster('terraform', ({ terraform, report }) => terraform && visit(terraform, report));
