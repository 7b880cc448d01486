// Chooses the language and puts the frame into it. Python takes it from <html lang>.

import { lastVisit } from "./local-notes.js";

// What a tag may stand for: zh-TW is zh-Hant, and es-MX is es.
function readings(tag) {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return [`${language}-${script}`, language];
  } catch {
    return [];
  }
}

export function chooseLanguage(words) {
  const wanted = [lastVisit().language, ...navigator.languages].flatMap(readings);
  const language = wanted.find((code) => Object.hasOwn(words, code)) ?? "en";
  document.documentElement.lang = language;
  for (const span of document.querySelectorAll("[data-words]")) {
    span.textContent = words[language][span.dataset.words];
    if (span.parentElement.matches("header button")) span.parentElement.title = span.textContent;
  }
}
