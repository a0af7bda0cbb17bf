export { languageName } from './codes';
export { allTranslations, languages, useLanguage } from './languages';
export { t, words } from './t';
export { titleOf } from './titles';
export { typeset } from './typeset';
