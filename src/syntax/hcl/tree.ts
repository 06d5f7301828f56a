// What HCL and its JSON spelling are both read into.
import type { Span } from '../../core/source-file.ts';

export type Scalar = string | number | boolean | null;

/** A place that is worked out only when a finding needs it. */
export type Locator = () => Span;

export type Form =
  | { form: 'literal'; value: Scalar }
  | { form: 'template'; parts: readonly (string | Expression)[] }
  /** `body` is the text between the markers. */
  | { form: 'heredoc'; body: Span }
  | { form: 'tuple'; items: readonly Expression[] }
  | { form: 'object'; entries: readonly (readonly [key: Expression, value: Expression])[] }
  | { form: 'name'; name: string }
  | { form: 'index'; of: Expression; key: Expression }
  | { form: 'call'; name: string; operands: readonly Expression[] }
  | { form: 'operation'; operator: string; operands: readonly Expression[] }
  | { form: 'conditional'; condition: Expression; whenTrue: Expression; whenFalse: Expression }
  /** Whatever is never evaluated, such as a `for` or a splat. */
  | { form: 'opaque' };

export type Expression = Form & { locate: Locator };

export interface Body {
  attributes: ReadonlyMap<string, Expression>;
  blocks: readonly Block[];
}

export interface Block extends Body {
  type: string;
  labels: readonly string[];
  /** Its type and labels. */
  locate: Locator;
  /** All that is written in it. */
  text(): string;
}

export interface SyntaxFault {
  span: Span;
  message: string;
}

export type Parsed = { body: Body } | { fault: SyntaxFault };

export const blocksOf = ({ blocks }: Body, type: string): Block[] => blocks.filter((block) => block.type === type);
