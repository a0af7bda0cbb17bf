import {
  Converter,
  TypeScript as ts,
  IntrinsicType,
  type Application,
  type Context,
  type Reflection,
  type SomeType,
} from 'typedoc';

/**
 * TypeDoc shows what the compiler makes of a type, and with no game at hand `ImageKey` is `string`.
 * This makes it show types, and the names of parameters, as the source has them.
 */
export function showTypesAsWritten({ converter }: Application): void {
  const retype = (context: Context, it: Reflection & { type?: SomeType }, node?: ts.TypeNode) => {
    if (node) it.type = converter.convertType(context, node);
  };

  converter.on(Converter.EVENT_CREATE_DECLARATION, (context, declaration) => {
    const node = context.getSymbolFromReflection(declaration)?.valueDeclaration;
    if (!node || !declaration.type) return;
    const inside = context.withScope(declaration);
    const value = ts.isPropertyAssignment(node) ? node.initializer : undefined;
    if (value && ts.isAsExpression(value)) {
      retype(inside, declaration, value.type);
      declaration.defaultValue = value.expression.getText();
    } else if (value && isSchema(declaration.type)) {
      declaration.type = new IntrinsicType(value.getText().replace(/\s+/g, ' '));
      declaration.defaultValue = undefined;
    } else {
      retype(inside, declaration, (node as ts.HasType).type);
    }
  });

  converter.on(Converter.EVENT_CREATE_SIGNATURE, (context, signature, node) => {
    if (!node || ts.isJSDocSignature(node)) return;
    const inside = context.scope === signature ? context : context.withScope(signature);
    retype(inside, signature, node.type);
    signature.parameters?.forEach((parameter, n) => {
      const written = node.parameters[n];
      if (!written) return;
      retype(inside.withScope(parameter), parameter, written.type);
      if (!ts.isIdentifier(written.name)) parameter.name = nameOfPattern(written.name);
      parameter.defaultValue = written.initializer?.getText();
    });
  });
}

/** The type of `v.optional(v.number(), 0)` is far harder to read than that call. */
const isSchema = (type: SomeType): boolean =>
  type.type === 'reference' && type.package === 'valibot';

/** A short pattern such as `{ x, y }` says more than a name would. */
function nameOfPattern(pattern: ts.BindingPattern): string {
  if (ts.isArrayBindingPattern(pattern)) return 'values';
  const names = pattern.elements.map((it) => (it.propertyName ?? it.name).getText());
  return names.length > 2 ? 'options' : `{ ${names.join(', ')} }`;
}
