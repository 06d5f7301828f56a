export interface TerraformModel {
  root: string;
}
