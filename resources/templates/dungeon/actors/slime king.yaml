format: 1
sprite: slime king
mirror: false
tags: [monster]
parts:
  - {type: health, points: 20, variable: boss health, safe: 600}
  - {type: hazard, knockback: 28}
  - type: group
    group: monster
    arguments:
      - {parameter: loot, value: 8}
states:
  - name: calm
    animation: calm
    parts:
      - {type: chase, speed: 24, routes: false}
      - {type: spawner, actor: slime, every: 3000, limit: 2}
    rules:
      - when: {type: start}
        do:
          - {type: heal, who: self, amount: 20}
        name: Start at full health
      - when: {type: hurt}
        if:
          - {type: compare, variable: boss health, op: "<=", value: 10}
        do:
          - {type: flash, color: 6}
          - {type: shake, ms: 700, strength: 4}
          - {type: sound, sound: rumble}
          - {type: state, state: furious}
        name: Lose its temper at half health
  - name: furious
    animation: furious
    parts:
      - {type: fly, speed: 65, heading: random}
    rules:
      - when: {type: timer, ms: 1500}
        do:
          - {type: shoot, actor: fireball, aim: player, turn: -35, speed: 80}
          - {type: shoot, actor: fireball, aim: player, speed: 80}
          - {type: shoot, actor: fireball, aim: player, turn: 35, speed: 80}
        name: Spit fire three ways
rules:
  - when: {type: defeat}
    do:
      - {type: flash, ms: 600}
      - {type: sound, sound: rumble}
      - {type: remove, who: actor:slime}
      - {type: remove, who: actor:fireball}
      - {type: spawn, actor: crown}
    name: Drop the crown
