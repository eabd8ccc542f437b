import { Comment, Converter, ReflectionKind, TypeScript, type Application } from 'typedoc';

/** `Partial` and `Omit` turn a method into a property, and TypeDoc then overlooks its comment. */
export function keepMethodComments({ converter }: Application): void {
  converter.on(Converter.EVENT_CREATE_DECLARATION, (context, member) => {
    if (member.comment || !member.kindOf(ReflectionKind.Property)) return;
    const parts = context.getSymbolFromReflection(member)?.getDocumentationComment(context.checker);
    const text = TypeScript.displayPartsToString(parts);
    if (text) member.comment = new Comment([{ kind: 'text', text }]);
  });
}
