import { posix } from 'node:path';
import ts from 'typescript';

/**
 * A step for the compiler that points each relative import at the built file: './loop' and
 * './loop/index.ts' both become './loop/index.js', as Node and webpack insist.
 * @param {ts.CompilerOptions} options
 * @param {(path: string) => void} onImport Is told of each module that the output imports.
 * @returns {ts.TransformerFactory<any>}
 */
export function nameBuiltFiles(options, onImport) {
  return (context) => (/** @type {ts.SourceFile} */ file) => {
    /** @type {(specifier: string) => ts.Node} */
    const rename = (specifier) => {
      const { resolvedModule } = ts.resolveModuleName(specifier, file.fileName, options, ts.sys);
      if (!resolvedModule)
        throw new Error(`${file.fileName} imports ${specifier}, which is not there.`);
      onImport(resolvedModule.resolvedFileName);
      const path = posix.relative(posix.dirname(file.fileName), resolvedModule.resolvedFileName);
      const built = path.replace(/^(?!\.\.\/)/, './').replace(/\.ts$/, '.js');
      return context.factory.createStringLiteral(built, true);
    };

    /** @type {(node: ts.Node) => ts.Node} */
    const visit = (node) => {
      const specifier = specifierOf(node);
      if (!specifier || !ts.isStringLiteral(specifier) || !specifier.text.startsWith('.'))
        return ts.visitEachChild(node, visit, context);
      /** @type {(part: ts.Node) => ts.Node} */
      const replace = (part) =>
        part === specifier ? rename(specifier.text) : ts.visitEachChild(part, replace, context);
      return replace(node);
    };
    return visit(file);
  };
}

/** @type {(node: ts.Node) => ts.Node | undefined} */
function specifierOf(node) {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier;
  if (ts.isModuleDeclaration(node)) return node.name;
  if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument))
    return node.argument.literal;
  if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword)
    return node.arguments[0];
}
