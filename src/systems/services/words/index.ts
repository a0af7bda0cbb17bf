export { isLanguageCode, isRightToLeft, languageName } from './codes';
export { allTranslations, languages, useLanguage } from './languages';
export { t, translate, translateAgain, words } from './t';
export { asShown, formatTime } from './time';
export { titleOf } from './titles';
export { typeset } from './typeset';
