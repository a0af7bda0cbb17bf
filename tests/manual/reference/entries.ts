// What the reference lists: each export, and each type that an export leads to.
import {
  IntrinsicType,
  makeRecursiveVisitor,
  ReflectionKind,
  Type,
  UnknownType,
  type DeclarationReflection,
  type Reflection,
  type SignatureReflection,
  type SomeType,
} from 'typedoc';

/** One thing with a name: an export, a member or a field. */
export interface Item {
  name: string;
  /** One for each overload. */
  forms: Form[];
  members: Item[];
  source: DeclarationReflection;
}

export interface Form {
  /** Such as `setHitbox(width: number, height: number): this`. */
  code: string;
  comment: Reflection['comment'];
  /** The package's own types that the code names. */
  uses: DeclarationReflection[];
}

const KEYWORDS = new Map([
  [ReflectionKind.Class, 'class'],
  [ReflectionKind.Interface, 'interface'],
  [ReflectionKind.TypeAlias, 'type'],
  [ReflectionKind.Function, 'function'],
  [ReflectionKind.Variable, 'const'],
]);

const NEEDS_BRACKETS = /union|intersection|array|optional|conditionalCheck/;

/** `isExported` tells the bases that have an entry of their own from those whose members go here. */
export function describe(
  source: DeclarationReflection,
  isExported: (it: Reflection) => boolean,
): Item {
  const fields: DeclarationReflection[] = [];
  let uses = new Set<DeclarationReflection>();

  function print(type?: SomeType): string {
    if (!type) return 'unknown';
    const value = type.type === 'query' ? type.queryType.reflection : undefined;
    if (value?.isDeclaration() && !isExported(value)) return print(value.type);

    // TypeDoc prints a copy in which the parts that need more than that are text already.
    const copy = (part: unknown): unknown => {
      if (Array.isArray(part)) return part.map(copy);
      if (!(part instanceof Type)) return part;
      const it = part as SomeType;
      if (it.type === 'reflection') return printLiteral(it.declaration);
      if (it.type === 'reference') {
        const target = it.reflection as DeclarationReflection | undefined;
        if (target && isShorthand(target)) return copy(target.type);
        if (target?.parent?.kindOf(ReflectionKind.Module)) uses.add(target);
      }
      const parts = Object.entries(it).map(([name, inner]) => [name, copy(inner)]);
      const name =
        it.type === 'reference' && it.package === 'phaser' ? { name: it.qualifiedName } : {};
      return Object.assign(
        Object.create(Object.getPrototypeOf(it)),
        Object.fromEntries(parts),
        name,
      );
    };
    return String(copy(type));
  }

  /** A file's own name for a type, such as `type Text = Phaser.GameObjects.Text`, is written out. */
  function isShorthand(it: DeclarationReflection): boolean {
    const isPlain = !!it.type && !it.comment && !it.typeParameters?.length;
    return it.kindOf(ReflectionKind.TypeAlias) && isPlain && !isExported(it);
  }

  /** An object type whose fields have comments is shown as `{ … }`, with the fields listed below. */
  function printLiteral(literal: DeclarationReflection): Type {
    const { children = [], signatures = [], indexSignatures = [] } = literal;
    if (signatures.length === 1 && children.length === 0) {
      return Object.assign(new UnknownType(arrow(signatures[0])), {
        needsParenthesis: (where: string) => NEEDS_BRACKETS.test(where),
      });
    }
    const isListed = children.some(commentOf);
    if (isListed) fields.push(...children);
    const parts = [
      ...signatures.map(arrow),
      ...indexSignatures.map(({ type }) => `[key: string]: ${print(type)}`),
      ...(isListed ? ['…'] : children.map(field)),
    ];
    return new IntrinsicType(`{ ${parts.join('; ')} }`);
  }

  function field(it: DeclarationReflection): string {
    const [call] = it.signatures ?? [];
    const name = it.name + (it.flags.isOptional ? '?' : '');
    if (call) return `${name}${parameters(call)}: ${print(call.type)}`;
    const value =
      it.defaultValue && !/^(\.\.\.|undefined|[{[])/.test(it.defaultValue)
        ? ` = ${it.defaultValue}`
        : '';
    return `${name}: ${print(it.getSignature?.type ?? it.type)}${value}`;
  }

  function parameters(call: SignatureReflection): string {
    const list = (call.parameters ?? []).map(({ name, flags, type, defaultValue }) => {
      const mark = flags.isOptional && !defaultValue ? '?' : '';
      const value = defaultValue ? ` = ${defaultValue.replace(/\s+/g, ' ')}` : '';
      return `${flags.isRest ? '...' : ''}${name}${mark}: ${print(type)}${value}`;
    });
    return `${typeParameters(call)}(${list.join(', ')})`;
  }

  function typeParameters(it: DeclarationReflection | SignatureReflection): string {
    const list = it.typeParameters?.map(({ name, type }) =>
      type ? `${name} extends ${print(type)}` : name,
    );
    return list?.length ? `<${list.join(', ')}>` : '';
  }

  function arrow(call: SignatureReflection): string {
    const start = call.kindOf(ReflectionKind.ConstructorSignature) ? 'new ' : '';
    return `${start}${parameters(call)} => ${print(call.type)}`;
  }

  function codeOf(call?: SignatureReflection): string {
    const name = source.name + (source.flags.isOptional ? '?' : '');
    if (call && source.kindOf(ReflectionKind.Constructor))
      return `new ${source.parent!.name}${parameters(call)}`;
    if (call) return `${name}${parameters(call)}: ${print(call.type)}`;
    if (source.kindOf(ReflectionKind.TypeAlias))
      return `${name}${typeParameters(source)} = ${source.children ? '{ … }' : print(source.type)}`;
    if (!source.kindOf(ReflectionKind.ClassOrInterface)) return field(source);
    const bases = (source.extendedTypes ?? []).filter((it) => !isHidden(it)).map(print);
    return `${name}${typeParameters(source)}${bases.length > 0 ? ` extends ${bases.join(', ')}` : ''}`;
  }

  /** The members that come from a base which is not exported are listed here, so the base is not named. */
  function isHidden(base: SomeType): boolean {
    const named: Reflection[] = [];
    base.visit(
      makeRecursiveVisitor({ reference: ({ reflection }) => reflection && named.push(reflection) }),
    );
    return named.some((it) => it.kindOf(ReflectionKind.ClassOrInterface) && !isExported(it));
  }

  const forms = (source.signatures ?? [undefined]).map((call) => {
    uses = new Set();
    const code = [...modifiersOf(source), codeOf(call)].join(' ');
    return { code, comment: call?.comment ?? commentOf(source), uses: [...uses] };
  });

  const isOwn = ({ inheritedFrom, flags }: DeclarationReflection): boolean => {
    if (!inheritedFrom && !flags.isInherited) return true;
    const owner = inheritedFrom?.reflection?.parent;
    return !!owner && !isExported(owner);
  };
  const members = [...(source.children ?? []).filter(isOwn), ...fields]
    .filter((it) => !it.kindOf(ReflectionKind.Constructor) || it.signatures?.[0].sources)
    .sort(
      (a, b) =>
        Number(b.kindOf(ReflectionKind.Constructor)) - Number(a.kindOf(ReflectionKind.Constructor)),
    )
    .map((it) => describe(it, isExported));
  return { name: source.name, forms, members, source };
}

function commentOf(it: DeclarationReflection): Reflection['comment'] {
  const call = it.type?.type === 'reflection' ? it.type.declaration.signatures?.[0] : undefined;
  return it.comment ?? (it.getSignature ?? it.signatures?.[0] ?? call)?.comment;
}

function modifiersOf({ flags, kind, getSignature, setSignature }: DeclarationReflection): string[] {
  return [
    flags.isProtected && 'protected',
    flags.isStatic && 'static',
    flags.isAbstract && 'abstract',
    (flags.isReadonly || (getSignature && !setSignature)) && 'readonly',
    KEYWORDS.get(kind),
  ].filter((word) => typeof word === 'string');
}
