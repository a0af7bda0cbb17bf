import type { Story } from 'inkjs/full';
import { SimpleJson } from 'inkjs/engine/SimpleJson';

/** Ink writes 2.0 as 2, which reads back as a whole number. It reads "2.0f" as a decimal. */
class DecimalWriter extends SimpleJson.Writer {
  WriteFloat(value: number | null): void {
    if (value === null || !Number.isInteger(value)) return super.WriteFloat(value);
    if (value >= 0) return this.Write(`${BigInt(value)}.0f`);
    // That form has no sign, so ink's operator negates it. The two go in a container of their own,
    // because paths count the places in a container.
    this.WriteArrayStart();
    this.WriteFloat(-value);
    this.Write('_');
    this.WriteNull();
    this.WriteArrayEnd();
  }
}

/** A compiled story as plain data, from which ink makes the very same story again. */
export function storyAsJson(story: Story): Record<string, unknown> {
  const writer = new DecimalWriter();
  story.ToJson(writer);
  return JSON.parse(writer.toString());
}
