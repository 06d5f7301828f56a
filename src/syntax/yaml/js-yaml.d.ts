import 'js-yaml';

// js-yaml has these, but its published types do not list them.
declare module 'js-yaml' {
  interface State {
    tag: string | null;
    anchor: string | null;
  }
  interface LoadOptions {
    maxDepth?: number;
  }
  function load(
    text: string,
    options: LoadOptions & { schema: Schema; json: false },
  ): import('../../core/json.ts').Json | undefined;
}
