import {
  Converter,
  JSX,
  ReflectionKind,
  ReflectionType,
  type Application,
  type Context,
  type DeclarationReflection,
  type SomeType,
} from 'typedoc';

const GAME = 'Game';

/**
 * Gives the page of each game its methods, with that game's own types. To TypeDoc a game is just a
 * variable, whose page would name its type and no more.
 */
export function showGameMethods({ converter, renderer }: Application): void {
  converter.on(Converter.EVENT_CREATE_DECLARATION, (context, declaration) => {
    if (declaration.kindOf(ReflectionKind.Variable) && isGame(declaration.type)) {
      adoptMethods(context, declaration);
    }
  });

  renderer.hooks.on('content.end', (context) => {
    const { model } = context.page;
    const isVariable = model.isDeclaration() && model.kindOf(ReflectionKind.Variable);
    return isVariable ? context.members(model) : JSX.createElement(JSX.Fragment, null);
  });
}

function isGame(type: SomeType | undefined): boolean {
  if (type?.type === 'intersection') return type.types.some(isGame);
  return type?.type === 'reference' && type.name === GAME;
}

/** Converts the type once more, spelled out, and moves the methods from there to the variable. */
function adoptMethods(context: Context, game: DeclarationReflection): void {
  const symbol = context.getSymbolFromReflection(game);
  if (!symbol) return;
  const whole = context.checker.getTypeOfSymbol(symbol);
  const scope = context.withScope(game);
  scope.inlineType = new Set([GAME]);
  for (const part of whole.isIntersection() ? whole.types : [whole]) {
    const spelled = context.converter.convertType(scope, part);
    if (!(spelled instanceof ReflectionType)) continue;
    const { declaration } = spelled;
    for (const method of declaration.getChildrenByKind(ReflectionKind.Method)) {
      declaration.removeChild(method);
      method.parent = game;
      game.addChild(method);
    }
  }
}
