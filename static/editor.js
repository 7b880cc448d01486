// CodeMirror, as the few calls that the playground makes. Only #/code loads this.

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

// A mark on one line, which typing removes. Its effect holds the line's place, or null for none.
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
  let isPassing = true; // Who came by Tab goes on by Tab, until they click or press another key.
  const indent = (run) => (target) => !isPassing && run(target);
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
      blur: () => (isPassing = true),
      click: () => (isPassing = false),
      keydown: ({ key }) => (isPassing &&= key === "Tab" || key === "Shift"),
    }),
    // A dropped file is for the page to open, not to be typed into the program.
    EditorView.domEventHandlers({ drop: (event) => event.dataTransfer.files.length > 0 }),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    EditorView.updateListener.of((update) => update.docChanged && onChange()),
  ];
  const view = new EditorView({ parent, root: document });
  const startOf = (number) => view.state.doc.line(Math.min(number, view.state.doc.lines)).from;
  // It never moves the caret, since the learner may be about to type.
  const mark = ({ move }) => (number) => {
    const effects = number ? [move.of(startOf(number)), EditorView.scrollIntoView(startOf(number))] : move.of(null);
    view.dispatch({ effects });
  };
  return {
    read: () => view.state.doc.toString(),
    // Another document, with a history of its own.
    load: (doc) => view.setState(EditorState.create({ doc, extensions })),
    // A change to this document, which can be undone.
    replace: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    showLine: mark(faultyLine),
    lightLine: mark(runningLine),
  };
}
