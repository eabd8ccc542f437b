<!-- Any game, for people and computers who share one screen. -->
<script lang="ts">
  import { referee, type KitMove, type Table } from 'pubdice';
  import Die from './Die.svelte';

  const BOT_PAUSE = 800;

  const { table }: { table: Table } = $props();
  const { state: game, view, dice, buttons, log, canUndo, canRedo } = $derived($table);
  const latest = $derived(log.at(-1));

  $effect(() => {
    if ($table.computer === null) return;
    const timer = setTimeout(() => table.playBot(), BOT_PAUSE);
    return () => clearTimeout(timer);
  });

  // The second click of a double click would be a legal move too.
  const play = (move: KitMove) => (click: MouseEvent) => click.detail <= 1 && table.play(move);
</script>

<section>
  <p role="status">{referee.status(game)}</p>
  {#each dice as { face, marked, locked }, at (at)}
    <button aria-pressed={marked} disabled={locked} onclick={() => table.toggle(at)}>
      <Die {face} />{marked ? '✓' : ''}
    </button>
  {:else}
    {#each view.lastTurn?.faces ?? [] as face, at (at)}<Die {face} />{/each}
  {/each}
  <p>
    {#each buttons as { move, refusal } ([move.type, move.numbers].join())}
      <button disabled={!!refusal} onclick={play(move)}>{referee.explainMove(game, move)}</button>
    {/each}
    <button disabled={!canUndo} onclick={table.undo}>Undo</button>
    <button disabled={!canRedo} onclick={table.redo}>Redo</button>
  </p>
  <p role="log">{latest?.events.map((event) => referee.explain(event, latest.state)).join(' ')}</p>
</section>
