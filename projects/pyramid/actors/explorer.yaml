format: 1
sprite: explorer
parts:
  - {type: top_down, speed: 78, diagonal: false}
  - {type: health, points: 5, variable: lives, safe: 2500}
rules:
  - name: Send the mummy back to where it woke
    when: {type: hurt}
    do:
      - {type: spawn, actor: smoke, at: other}
      - {type: teleport, who: other}
  - name: Throw a flare on Jump
    when: {type: press, action: jump}
    if:
      - {type: compare, variable: flares}
    do:
      - {type: add, variable: flares, amount: -1}
      - {type: shoot, actor: flare, speed: 170}
  - name: Throw a flare on Action
    when: {type: press}
    if:
      - {type: compare, variable: flares}
    do:
      - {type: add, variable: flares, amount: -1}
      - {type: shoot, actor: flare, speed: 170}
  - name: Fall
    when: {type: defeat}
    do:
      - {type: spawn, actor: explorer fallen}
