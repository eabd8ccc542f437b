import { horse, horseOdds } from 'pubdice';
import { percent, table, TABLE_SIZES, type Section } from './format.js';
import { box, chart, level, text } from './svg.js';

const TITLE = 'Each player’s chance of the horse, against an even share';

/** The chance of the horse for each player, in order of play. */
function oddsAt(players: number): readonly number[] {
  return horseOdds(horse.start({ players, first: 0 })).horse;
}

export function leading(): Section {
  const rows = TABLE_SIZES.map((players) => {
    const odds = oddsAt(players);
    return [
      players,
      ...[1 / players, odds[0], odds[1], odds[players - 1]].map((chance) => percent(chance)),
    ];
  });

  return {
    charts: { 'leading.svg': draw() },
    text: `## What the lead is worth

The leader sets the roll limit: a good first roll holds everyone else to one, and a poor one can be
thrown again. The player who follows is worst off. Each later player knows more about the hand to
beat, and does a little better.

![${TITLE}, for 2 to 8 players](images/leading.svg)

${table(['Players', 'Even share', 'Leader', 'Second to play', 'Last to play'], rows)}`,
  };
}

function draw(): string {
  const [left, floor, evenShare, pitch, gap] = [70, 290, 120, 11, 26];
  const marks: string[] = [];
  let x = left;
  for (const players of TABLE_SIZES) {
    const shares = oddsAt(players).map((chance) => chance * players);
    shares.forEach((share, place) => {
      const height = share * evenShare;
      marks.push(
        box(x + place * pitch, floor - height, pitch - 2, height, place ? 'other' : 'main'),
      );
    });
    marks.push(
      text(x + pitch / 2, floor - shares[0] * evenShare - 7, `${shares[0].toFixed(2)}×`, 'middle'),
      text(x + (players * pitch) / 2 - 1, floor + 20, String(players), 'middle'),
    );
    x += players * pitch + gap;
  }
  marks.push(
    level(left - 8, x - gap + 6, floor - evenShare),
    text(left - 14, floor - evenShare + 4, 'Even', 'note end'),
    text((left + x - gap) / 2, floor + 42, 'Players at the table', 'note middle'),
  );
  return chart(
    TITLE,
    { main: 'The leader', other: 'The others, in order of play' },
    floor + 60,
    marks,
  );
}
