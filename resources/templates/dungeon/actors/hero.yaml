format: 1
sprite: hero
parts:
  - {type: top_down}
  - {type: health, points: 5, variable: hearts, safe: 1000, then: checkpoint}
  - type: attack
    action: attack
    animation: swing
    who: tag:monster
    damage: {type: equipment, field: damage}
    knockback: 20
    if:
      - {type: equipped, item: item:sword}
rules:
  - when: {type: hurt}
    do:
      - {type: sound, sound: hurt}
      - {type: shake}
    name: Flinch
