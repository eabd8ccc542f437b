/** What a rules page says around the rulebook's own words. */
export interface Frame {
  readonly games: Readonly<Record<'aces' | 'horse', { title: string; opening: string }>>;
  readonly otherLanguage: string;
  readonly key: string;
  readonly howToPlay: string;
  readonly houseRules: string;
  readonly reasons: string;
  readonly ruling: string;
  readonly written: string;
  readonly columns: string;
}

const en: Frame = {
  games: {
    aces: {
      title: 'The rules of Aces',
      opening: `Aces, in Norwegian _Ess til midten_, is a game of pure luck. Dice travel round the table
and drop out one by one, and the very last die decides who wins.

| Players | Time | Age | You need |
| - | - | - | - |
| 3 to 8 | 10 to 15 minutes | From 6 | Five dice each, and no scorepad |`,
    },
    horse: {
      title: 'The rules of Horse',
      opening: `Horse is a bar game for two or more. You take turns to roll a poker hand with five dice,
and the best hand of each round wins a point, called a horse.

Here a horse is a **win**. In American bar dice, "a horse on you" is a loss.`,
    },
  },
  otherLanguage: 'På norsk',
  key: `The game has written Norwegian rules. Where those are silent or can be read
two ways, dicecup has made a choice, marked _ruling_. The reasons are at the end.`,
  howToPlay: 'How to play',
  houseRules: 'Variants',
  reasons: 'Rulings, ids and options',
  ruling: 'ruling',
  written: 'Written.',
  columns: 'Rule | Id | Changed by | Basis',
};

const nb: Frame = {
  games: {
    aces: {
      title: 'Reglene for Ess til midten',
      opening: `Ess til midten er ren flaks. Terningene vandrer rundt bordet og forsvinner én etter én,
og den aller siste avgjør hvem som vinner.

| Spillere | Tid | Alder | Dere trenger |
| - | - | - | - |
| 3 til 8 | 10 til 15 minutter | Fra 6 år | Fem terninger hver, og ingen poengblokk |`,
    },
    horse: {
      title: 'Reglene for Hest',
      opening: `Hest er et pubspill for to eller flere. Dere bytter på å kaste en pokerhånd med fem
terninger, og den beste hånden i hver runde gir ett poeng, som kalles en hest.

Her er det **bra** å få en hest. I amerikanske barspill betyr «a horse on you» at du tapte.`,
    },
  },
  otherLanguage: 'In English',
  key: `Spillet har skrevne regler. Der de tier eller kan forstås på flere
måter, har dicecup tatt et valg, merket _tolkning_. Begrunnelsene står til slutt.`,
  howToPlay: 'Slik spiller dere',
  houseRules: 'Varianter',
  reasons: 'Tolkninger, id-er og innstillinger',
  ruling: 'tolkning',
  written: 'Skreven regel.',
  columns: 'Regel | Id | Endres med | Grunnlag',
};

/** The frame for each language. */
export const FRAMES = { en, nb };
