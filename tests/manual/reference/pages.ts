// How the reference is laid out. The plugin's own layout gives each parameter a heading, and numbers its anchors.
import { slug } from 'github-slugger';
import { ReflectionKind, type DeclarationReflection, Reflection } from 'typedoc';
import { MarkdownTheme, type MarkdownPageEvent } from 'typedoc-plugin-markdown';
import { describe, type Form, type Item } from './entries.ts';

const INTRODUCTION = `# Reference

These pages list all that a game can import, with every option. They are generated from the doc comments that your
editor shows. To learn how to do something, start with [the guides](../overview.md).`;

const NOTES = `\`tickstart/tsconfig\` holds the compiler's options, which a game's \`tsconfig.json\` extends.

A class lists only the members that it adds or changes. For the rest, see the class that it extends.

The anchor of an entry is its name in small letters, such as \`#menuitem\`, and that of a member is such as
\`#menuitem-label\`. A type or a class that has the name of a value says which it is, as \`#theme-type\` and
\`#playtest-class\` do.`;

const OTHERS = `## Other types

The entries above lead to these types. The package does not export them by name.`;
const TYPES = ReflectionKind.ClassOrInterface | ReflectionKind.TypeAlias;

export const importName = ({ name }: Reflection): string =>
  name === 'tickstart' ? name : `tickstart/${name}`;
const fileOf = (it: DeclarationReflection): string => it.sources?.[0].fileName ?? '';

/** Makes the theme. `exported` is what the entry points export, and `faults` collects what is wrong. */
export function themeFor(exported: Set<Reflection>, faults: Set<string>) {
  return class extends MarkdownTheme {
    private entries = new Map<Reflection, Item>();

    private index(page: MarkdownPageEvent): string {
      const lines = page.project.children!.map((module) => {
        const [summary] = this.text(page, module.comment).split('\n\n');
        return `- [\`${importName(module)}\`](${module.name}.md): ${summary.replaceAll('\n', ' ')}`;
      });
      return [INTRODUCTION, lines.join('\n'), NOTES].join('\n\n');
    }

    reflectionTemplate = (page: MarkdownPageEvent<DeclarationReflection>): string => {
      if (page.model.isProject()) return this.index(page);
      if (this.entries.size === 0)
        exported.forEach((it) => this.gather(it as DeclarationReflection));
      if (!page.model.comment) faults.add(`${importName(page.model)} has no doc comment.`);
      const entries = [...this.entries.values()]
        .filter(({ source }) => source.parent === page.model)
        .sort((a, b) => this.anchorOf(a.source).localeCompare(this.anchorOf(b.source), 'en'));
      const own = entries.filter(({ source }) => exported.has(source));
      const others = entries.filter(({ source }) => !exported.has(source));
      const taken = new Set<string>();
      return [
        `# \`${importName(page.model)}\`: the reference`,
        this.text(page, page.model.comment),
        own.length > 0 ? '## Exports' : '',
        this.contents(page, own),
        ...own.map((entry) => this.entry(page, entry, taken)),
        others.length > 0 ? OTHERS : '',
        ...others.map((entry) => this.entry(page, entry, taken)),
      ].join('\n\n');
    };

    /** Takes in an export, and each type that it leads to. */
    private gather(source: DeclarationReflection): void {
      if (this.entries.has(source)) return;
      const entry = describe(source, (it) => exported.has(it));
      this.entries.set(source, entry);
      const follow = ({ forms, members }: Item): void => {
        for (const used of forms.flatMap(({ uses }) => uses)) this.gather(used);
        members.forEach(follow);
      };
      follow(entry);
    }

    /** A type that has the name of a value says that it is the type. */
    private titleOf(it: Reflection): string {
      const isTwin = (other: Reflection) =>
        !other.kindOf(TYPES) &&
        other.parent === it.parent &&
        other.name.toLowerCase() === it.name.toLowerCase();
      if (!it.kindOf(TYPES) || ![...this.entries.keys()].some(isTwin)) return it.name;
      return `${it.name} (${it.kindOf(ReflectionKind.Class) ? 'class' : 'type'})`;
    }

    private anchorOf(it: Reflection): string {
      return slug(this.titleOf(it));
    }

    /** Where an entry is, or a member of one. */
    private addressOf(page: MarkdownPageEvent, to: Reflection): string {
      const [module, ...path] = to.getFullName().split('.');
      const anchor = path.length > 1 ? path.join('-').toLowerCase() : this.anchorOf(to);
      return `${module === page.model.name ? '' : `${module}.md`}#${anchor}`;
    }

    private link(page: MarkdownPageEvent, to: Reflection): string {
      return `[${to.name}](${this.addressOf(page, to)})`;
    }

    private text(page: MarkdownPageEvent, comment: Reflection['comment']): string {
      for (const part of comment?.summary ?? []) {
        if (part.kind === 'inline-tag' && !(part.target instanceof Reflection))
          faults.add(`{@link ${part.text}} leads nowhere.`);
      }
      const context = this.getRenderContext(page as never);
      context.urlTo = (to) => this.addressOf(page, to);
      return comment ? context.partials.comment(comment).trim() : '';
    }

    /** The exports of a long page, by the folder that they come from. */
    private contents(page: MarkdownPageEvent, entries: Item[]): string {
      const parts = new Map<string, string[]>();
      for (const { source } of entries) {
        const part = /systems\/\w+\/(\w+)\//.exec(fileOf(source))?.[1] ?? 'tools';
        parts.set(part, [...(parts.get(part) ?? []), this.link(page, source)]);
      }
      if (parts.size < 2) return '';
      return [...parts]
        .map(([part, links]) => `- **${part}**: ${links.join(', ')}`)
        .sort()
        .join('\n');
    }

    private entry(page: MarkdownPageEvent, entry: Item, taken: Set<string>): string {
      const claim = (anchor: string, { source }: Item): string => {
        if (taken.has(anchor))
          faults.add(`${fileOf(source)}: two things would have the anchor #${anchor}. Rename one.`);
        taken.add(anchor);
        return anchor;
      };
      const explain = ({ comment, uses }: Form, path: string, { source }: Item): string => {
        if (!comment) faults.add(`${fileOf(source)}: ${path} has no doc comment.`);
        const links = uses
          .filter((used) => used !== entry.source)
          .map((used) => this.link(page, used))
          .join(', ');
        const text = this.text(page, comment);
        // On the very next line, the links would become part of a block of code or of a list.
        const hasBlock = text.endsWith('```') || text.includes('\n- ');
        return links ? `${text}${hasBlock ? '\n\n' : '\n'}See ${links}.` : text;
      };
      const list = (members: Item[], owner: string): string =>
        members
          .map((member) => {
            const path = `${owner}.${member.name}`;
            const anchor = claim(path.toLowerCase().replaceAll('.', '-'), member);
            const forms = member.forms.map(
              (form) => `${span(form.code)}\\\n${explain(form, path, member)}`,
            );
            const body = [forms.join('\n\n'), list(member.members, path)]
              .filter(Boolean)
              .join('\n');
            return `- <a id="${anchor}"></a>${body.replaceAll('\n', '\n  ')}`;
          })
          .join('\n');

      claim(this.anchorOf(entry.source), entry);
      return [
        `### ${this.titleOf(entry.source)}`,
        ...entry.forms.flatMap((form) => [span(form.code), explain(form, entry.name, entry)]),
        list(entry.members, entry.name),
      ].join('\n\n');
    }
  };
}

const span = (code: string): string => (code.includes('`') ? `\`\` ${code} \`\`` : `\`${code}\``);
