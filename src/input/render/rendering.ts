/** How a kustomization or a chart became objects. */
export interface Rendering {
  program: string;
}
