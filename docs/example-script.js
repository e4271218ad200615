// Everyone takes the best shot that spares their friends, or else walks towards the nearest enemy.
export default function (view) {
  for (const me of view.mine) {
    const unit = me.name;
    const shots = view.seen
      .map(({ name }) => ({ target: name, ...view.odds(unit, name) }))
      .filter(({ hit }) => hit >= 0.25)
      .filter(({ crossfire }) => !crossfire.some(({ name }) => view.mine.some((own) => own.name === name)))
      .sort((a, b) => b.expectedDamage - a.expectedDamage);
    if (shots.length > 0) {
      const attack = { type: 'attack', unit, target: shots[0].target };
      const command = view.refusal(attack) === 'empty' ? { type: 'reload', unit } : attack;
      if (!view.refusal(command)) return command;
    } else {
      const away = ({ x, y }) => Math.hypot(x - me.x, y - me.y);
      const [nearest] = [...view.seen, ...view.leads].sort((a, b) => away(a) - away(b));
      const move = nearest && view.toward(unit, nearest, 2);
      if (move) return move;
    }
  }
  return { type: 'end-turn' };
}
