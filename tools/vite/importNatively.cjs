// Vite takes over every `import()` in a module that it runs. This one stays Node's own.
/** @type {(url: string) => Promise<unknown>} */
module.exports = (url) => import(url);
