import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  type Diagnostic,
  type TextEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver/node';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { FileChange, Finding } from '../../core/result.ts';
import { compatibleChanges } from '../../engine/fixes/text-edits.ts';
import { SUPPRESSION_WORD } from '../../engine/suppression-comments.ts';

export interface Shown {
  finding: Finding;
  diagnostic: Diagnostic;
}

/** The finding's change, unless the text has been edited since it was checked. */
function currentChange({ fix }: Finding, document: TextDocument): FileChange | undefined {
  return fix?.change?.checkedText === document.getText() ? fix.change : undefined;
}

function editOf(changes: readonly FileChange[], document: TextDocument): WorkspaceEdit {
  const { uri, version } = document;
  const edits = changes
    .flatMap((change) => change.edits)
    .map(
      ({ start, end, text }): TextEdit => ({
        range: { start: document.positionAt(start), end: document.positionAt(end) },
        newText: text,
      }),
    );
  const newFiles = changes.flatMap((change) => change.newFiles);
  if (newFiles.length === 0) return { changes: { [uri]: edits } };
  const top = { line: 0, character: 0 };
  const creations = newFiles.flatMap(({ name, text }): NonNullable<WorkspaceEdit['documentChanges']> => {
    const created = new URL(encodeURIComponent(name), uri).href;
    return [
      { kind: 'create', uri: created },
      { textDocument: { uri: created, version: null }, edits: [{ range: { start: top, end: top }, newText: text }] },
    ];
  });
  return { documentChanges: [...creations, { textDocument: { uri, version }, edits }] };
}

function suppression({ finding: { rule, line }, diagnostic }: Shown, document: TextDocument): CodeAction {
  const start = { line: line - 1, character: 0 };
  const text = document.getText({ start, end: { line, character: 0 } });
  const newText = `${/^[ \t]*/.exec(text)?.[0]}# ${SUPPRESSION_WORD} ${rule}: TODO say why${text.endsWith('\r\n') ? '\r\n' : '\n'}`;
  return {
    title: `Suppress ${rule} here`,
    kind: CodeActionKind.QuickFix,
    diagnostics: [diagnostic],
    edit: { changes: { [document.uri]: [{ range: { start, end: start }, newText }] } },
  };
}

export function codeActions(
  { range, context }: CodeActionParams,
  document: TextDocument,
  shown: readonly Shown[],
  canCreateFiles: boolean,
): CodeAction[] {
  const changeOf = ({ finding }: Shown): FileChange[] =>
    [currentChange(finding, document) ?? []].flat().filter(({ newFiles }) => canCreateFiles || newFiles.length === 0);
  const here = shown.filter(
    ({ diagnostic }) => diagnostic.range.start.line <= range.end.line && diagnostic.range.end.line >= range.start.line,
  );
  const fixes = here.flatMap((one) =>
    changeOf(one).map(
      (change): CodeAction => ({
        title: one.finding.fix?.title ?? '',
        kind: CodeActionKind.QuickFix,
        isPreferred: one.finding.fix?.certain,
        diagnostics: [one.diagnostic],
        edit: editOf([change], document),
      }),
    ),
  );
  const hasComments = !document.uri.endsWith('.json');
  const suppressions = here
    .filter(({ finding }) => hasComments && !finding.rule.startsWith('suppression/'))
    .map((one) => suppression(one, document));
  const certain = compatibleChanges(shown.filter(({ finding }) => finding.fix?.certain).flatMap(changeOf));
  const fixAll =
    certain.length > 0
      ? [
          {
            title: 'Apply every certain preflint fix',
            kind: CodeActionKind.SourceFixAll,
            edit: editOf(certain, document),
          },
        ]
      : [];
  return [...fixes, ...suppressions, ...fixAll].filter(
    ({ kind = '' }) => context.only?.some((wanted) => kind.startsWith(wanted)) ?? true,
  );
}
