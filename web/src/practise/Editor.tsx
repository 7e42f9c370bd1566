import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation, Compartment } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../words";
import type { Runnable } from "./languages";

interface Props {
  language: Runnable;
  code: string;
  /** The line to mark, from 1. */
  line: number | undefined;
  onChange: (code: string) => void;
  onRun: () => void;
}

const SYNTAX = { python, c: cpp, cpp, javascript };
const marking = new Compartment();
/** On a change that is already saved, such as another tab's. */
const fromOutside = Annotation.define<true>();

export function Editor(props: Props) {
  const { language, code, line } = props;
  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const run = { key: "Mod-Enter", run: () => (latest.current.onRun(), true) };
    const editor = new EditorView({
      parent: holder.current ?? undefined,
      doc: code,
      extensions: [
        [lineNumbers(), history(), highlightSpecialChars(), bracketMatching(), closeBrackets()],
        [
          SYNTAX[language](),
          syntaxHighlighting(classHighlighter),
          indentOnInput(),
          indentUnit.of("    "),
        ],
        keymap.of([run, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        EditorView.contentAttributes.of({
          "aria-label": say("Code", "코드"),
          "aria-describedby": "editor-keys",
          tabindex: "0",
        }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          const isOwn = transactions.some((one) => !one.annotation(fromOutside));
          if (docChanged && isOwn) latest.current.onChange(state.doc.toString());
        }),
        marking.of([]),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, [language]);

  useLayoutEffect(() => {
    const editor = view.current;
    if (!editor) return;
    if (editor.state.doc.toString() !== code) {
      const changes = { from: 0, to: editor.state.doc.length, insert: code };
      editor.dispatch({ changes, annotations: fromOutside.of(true) });
    }
    const { doc } = editor.state;
    const start = line && line <= doc.lines ? doc.line(line).from : undefined;
    const marks = start === undefined ? [] : Decoration.line({ class: "suspect" }).range(start);
    editor.dispatch({
      effects: marking.reconfigure(EditorView.decorations.of(Decoration.set(marks))),
    });
    if (start !== undefined)
      editor.scrollDOM.scrollTop =
        editor.lineBlockAt(start).top - editor.scrollDOM.clientHeight / 2;
  }, [code, line]);

  return (
    <div class="editor">
      <div ref={holder} />
      <small id="editor-keys">
        {say(
          "Ctrl+Enter runs. Esc, then Tab, leaves the editor.",
          "Ctrl+Enter: 실행. Esc 다음 Tab: 편집기에서 나가기.",
        )}
      </small>
    </div>
  );
}
