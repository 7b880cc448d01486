// Chooses the language, and translates the text in index.html. Python reads the choice from <html
// lang>.

import { lastVisit } from "./local-notes.js";

// Returns the languages that a tag may stand for: zh-TW gives zh-Hant, and es-MX gives es.
function candidatesFor(tag) {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return [`${language}-${script}`, language];
  } catch {
    return [];
  }
}

export function chooseLanguage(words) {
  const wanted = [lastVisit().language, ...navigator.languages].flatMap(candidatesFor);
  const language = wanted.find((code) => Object.hasOwn(words, code)) ?? "en";
  document.documentElement.lang = language;
  for (const span of document.querySelectorAll("[data-words]")) {
    span.textContent = words[language][span.dataset.words];
    if (span.parentElement.matches("header button")) span.parentElement.title = span.textContent;
  }
}
