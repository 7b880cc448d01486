// Wraps CodeMirror in the few calls that the playground makes. Only #/code loads this.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { StyleModule } from "style-mod";

// CodeMirror would add a <style>, which the security policy forbids.
const sheet = new CSSStyleSheet();
document.adoptedStyleSheets.push(sheet);
StyleModule.mount = (_, modules) => sheet.replaceSync(modules.map((module) => module.getRules()).join("\n"));

// Makes a mark for one line, which typing removes. The effect `move` holds the position of the
// line, or null to remove the mark.
function lineMark(style) {
  const move = StateEffect.define();
  const field = StateField.define({
    create: () => Decoration.none,
    update(marked, { effects, docChanged }) {
      const effect = effects.find((each) => each.is(move));
      if (!effect) return docChanged ? Decoration.none : marked;
      return Decoration.set(effect.value === null ? [] : Decoration.line({ class: style }).range(effect.value));
    },
    provide: (self) => EditorView.decorations.from(self),
  });
  return { move, field };
}

const runningLine = lineMark("running");
const faultyLine = lineMark("faulty");

export function createEditor(parent, label, onChange, onRun) {
  parent.replaceChildren();
  // While this is true, Tab moves the focus on and does not indent, so that the editor is no
  // keyboard trap. A click or any other key makes it false.
  let tabMovesFocus = true;
  const indent = (run) => (target) => !tabMovesFocus && run(target);
  const extensions = [
    pythonLanguage,
    indentUnit.of("    "),
    indentOnInput(),
    bracketMatching(),
    lineNumbers(),
    highlightActiveLine(),
    history(),
    syntaxHighlighting(classHighlighter),
    keymap.of([{ key: "Mod-Enter", run: () => (onRun(), true) }, ...defaultKeymap, ...historyKeymap]),
    keymap.of([{ key: "Tab", run: indent(indentWithTab.run), shift: indent(indentWithTab.shift) }]),
    runningLine.field,
    faultyLine.field,
    EditorView.domEventObservers({
      blur: () => (tabMovesFocus = true),
      click: () => (tabMovesFocus = false),
      keydown: ({ key }) => (tabMovesFocus &&= key === "Tab" || key === "Shift"),
    }),
    // A dropped file is for the page to open, not to be typed into the program.
    EditorView.domEventHandlers({ drop: (event) => event.dataTransfer.files.length > 0 }),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    EditorView.updateListener.of((update) => update.docChanged && onChange()),
  ];
  const view = new EditorView({ parent, root: document });
  const startOf = (number) => view.state.doc.line(Math.min(number, view.state.doc.lines)).from;
  // Marking a line never moves the caret, since the learner may be about to type.
  const mark = ({ move }) => (number) => {
    const effects = number ? [move.of(startOf(number)), EditorView.scrollIntoView(startOf(number))] : move.of(null);
    view.dispatch({ effects });
  };
  return {
    read: () => view.state.doc.toString(),
    // Shows another program, with an undo history of its own.
    load: (doc) => view.setState(EditorState.create({ doc, extensions })),
    // Replaces the text as one change, which can be undone.
    replace: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    showLine: mark(faultyLine),
    lightLine: mark(runningLine),
  };
}
