"""The battle simulation: integers only, with no input or drawing. docs/battle-rules.md has its rules.

`setup.setup_of(pack, battle, side, hard)` gives a `specs.Setup`. The plain data is in `records`.

`battle.Battle(setup, seed=0, wave=1, gold=None, lives=None, record=False)`:
    play    advance(ticks), command(Command) -> a key of REFUSALS or "", refusal(Command)
    state   setup, tick, gold, lives, wave (the latest begun), result ("", won, lost, stalled), stall, stars,
            next_wave_in (ticks or None), call_bonus, power_in, hero_in (until it returns), refund(slot),
            towers {slot: tower with id, slot, x, y, level, targeting, spent, range, post, fired, aim_x, aim_y},
            enemies {id: enemy with id, breed, health, full, wave, route, left, x, y, statuses}, hero (x, y)
    views   take_events() -> [Event] if `record` is set, field(between=1.0) -> Field
    tallies tallies {wave: WaveTally}, damage {source: total}
    saving  snapshot(), restore(snapshot), carry_over(new setup)
    rules   listen(kind, listener, breed="", tower=""), call_at(tick, token), roll(sides), near(x, y, radius),
            spawn(name, count, origin or route), hurt(id, amount, damage_type), heal(id, amount),
            inflict(id, status), remove(id), add_gold(n), add_lives(n), end(result)
"""
