format: 1
do:
  - type: if
    if:
      - {type: compare, variable: flares}
      - {type: compare, variable: lives}
    do:
      - {type: add, variable: flares, amount: -1}
      - {type: shoot, actor: flare, speed: 170}
      - {type: sound, sound: flare}
    else:
      - {type: sound, sound: fizzle}
