const dice = (count: number): string => (count === 1 ? '1 die' : `${count} dice`);
const rolls = (count: number): string => (count === 1 ? '1 roll' : `${count} rolls`);

const words = {
  languageName: 'English',
  menu: { label: 'Main', play: 'Play', settle: 'Settle', rules: 'Rules' },
  games: { aces: 'Aces', horse: 'Horse' },
  newGame: 'New game',
  backToGame: 'Back to the game',
  houseRules: 'House rules',
  computer: 'Computer',
  dismiss: 'Dismiss',
  addFace: (face: number) => `Add a ${face}`,
  erase: 'Remove the last die',
  entered: (faces: readonly number[], size: number) =>
    `${faces.length} of ${dice(size)} entered. ${faces.join(' ')}`,
  options: {
    players: 'Players',
    first: 'Who starts',
    startingDice: 'Starting dice',
    ending: 'Ending',
    keepRolling: 'Keep rolling',
    horsesToWin: 'Horses to win',
    aces: 'Aces are',
    kickers: 'Leftover dice count',
    lockKept: 'Kept dice are locked',
    ties: 'Ties',
    playUntil: 'Play until',
  },
  values: {
    'last-ace-wins': 'Last ace wins',
    'last-ace-loses': 'Last ace loses',
    'last-die-loses': 'Last die loses',
    low: 'Low',
    high: 'High',
    wild: 'Wild',
    playoff: 'Play-off',
    earliest: 'Earliest wins',
    'no-horse': 'No horse',
    winner: 'One wins',
    buyer: 'One must buy',
    true: 'Yes',
    false: 'No',
  },
  setup: {
    game: 'Game',
    about: {
      aces: 'Ones to the centre, twos left, fives right. Pure luck.',
      horse: 'Five dice, up to three rolls. The best hand takes a horse.',
    },
    player: (number: number) => `Player ${number}`,
    nameOf: (player: string) => `${player}: name`,
    diceOf: (player: string) => `${player}: dice`,
    remove: (player: string) => `${player}: remove`,
    person: 'Person',
    add: 'Add a player',
    dicePerSeat: 'Set dice for each player',
    usualFirst: { aces: 'First listed', horse: 'Roll-off' },
    start: 'Start the game',
    replace: 'Start a new game',
  },
  play: {
    odds: 'Show odds',
    realDice: 'Use real dice',
    quick: 'Quick computers',
    toPlay: (name: string) => `${name} to play`,
    throwDice: (count: number) => (count > 0 ? `Roll ${dice(count)}` : 'Roll'),
    enter: (count: number) => (count > 0 ? `Enter ${dice(count)}` : 'Enter'),
    stand: 'Stand',
    hint: 'Hint',
    undo: 'Undo',
    undone: 'The move is taken back.',
    again: 'Play again',
    dice,
    inCentre: (count: number) => `${count} in the centre`,
    lastThrow: (name: string, faces: readonly number[]) => `${name} threw ${faces.join(' ')}`,
    noThrow: 'Ones go to the centre, twos to the left and fives to the right',
    phases: {
      'roll-off': () => 'Roll-off',
      round: (round: number) => `Round ${round}`,
      playoff: () => 'Play-off',
      over: () => 'Game over',
    },
    roll: (used: number, limit: number) => `Roll ${used} of ${limit}`,
    highestLeads: 'The highest die leads',
    rounds: (count: number) => (count === 1 ? 'After 1 round' : `After ${count} rounds`),
    newTurn: 'New turn',
    noneYet: 'None yet',
    rollLimit: 'Roll limit',
    rolls,
    upTo: (count: number) => `Up to ${count}`,
    toBeat: 'Hand to beat',
    tray: 'Dice to keep',
    tapToKeep: 'Tap the dice you want to keep.',
    die: (number: number, face: number, locked: boolean) =>
      `Die ${number}: ${face || 'not thrown'}${locked ? ', locked' : ''}`,
    kept: 'Kept',
    locked: 'Locked',
    safe: 'Safe',
    horses: (won: number, needed: number) => `Horses: ${won} of ${needed}`,
    won: 'Won',
    lost: 'Lost',
    chance: 'Chance',
    oddsOf: {
      aces: 'The odds are each player’s chance of winning.',
      horse: 'The odds are for this round’s horse, with best play.',
    },
    noOdds: 'There are no odds for this table.',
    thinking: 'Working out the odds…',
  },
  hint: {
    stand: 'Stand.',
    roll: (kept: readonly number[]) =>
      kept.length > 0 ? `Keep ${kept.join(' ')} and roll the rest.` : 'Roll all five again.',
    chance: (percent: string) => `Your chance of the horse is then ${percent}.`,
    estimate: 'With so many players, this is an estimate.',
  },
  log: {
    title: 'Log',
    empty: 'Nothing has happened yet.',
    help: 'Each line links to its rule.',
    cut: 'These are the latest moves. The notation has them all.',
    save: 'Export notation',
    refer: 'Ask the referee',
  },
  settle: {
    title: 'Settle a dispute',
    hands: 'Two hands',
    game: 'A jotted game',
    hand: (letter: string) => `Hand ${letter}`,
    wins: 'Wins',
    clear: 'Clear',
    tapIn: 'Tap in five dice for each hand of Horse, and see which wins.',
    anyRules: 'Changing the rule for aces or for leftover dice would give the same answer.',
    paste: 'Paste or type the game',
    howToJot: 'Name the game and the players, then write a line for each throw.',
    showExample: 'Show an example',
    example: `Game: Horse
Players: Kari, Ola

Round 1
Kari: 4 4 2 6 1
Kari: keep 4 4, roll 4 2 5
Kari: stand
Ola: 5 5 1 3 6
Ola: keep 5 5, roll 2 3 6
Ola: keep 5 5, roll 5 5 1
`,
    note: (line: number) => `Line ${line}: `,
    listing: 'The game, line by line',
    fault: 'The fault is on this line.',
    link: 'Link to this dispute',
    copy: 'Copy',
    copied: 'The link is copied.',
    notCopied: 'The browser would not copy it. Select the link and copy it yourself.',
    tooLong: 'This game is too long for a link. Send the text instead.',
  },
  rules: {
    title: 'Rules',
    about: 'Where the written rules are silent or unclear, a ruling decides, and says why.',
    written: 'Written rule',
    ruling: 'Ruling',
    why: 'Why',
  },
  notices: {
    badLink: 'This link is damaged or cut short. The page shows as much of it as could be read.',
    gameLost: 'The saved game could not be opened.',
    gameCut: 'The saved game is damaged, so it goes on from its last sound move.',
    seatsLost: 'The saved list of computer players is damaged, so people take those seats.',
    settingsLost: 'Some saved settings were damaged, and have been reset.',
    noStorage: 'This browser will not save the game. You can play, but a reload will lose it.',
    noWorker: 'Odds, hints and computer players have stopped working. Try reloading the page.',
  },
};

/** The page's own words. What it says about rules, moves and hands comes from the library. */
export type Text = typeof words & { readonly language: 'en' | 'nb' };

/** English. */
export const en: Text = { language: 'en', ...words };
