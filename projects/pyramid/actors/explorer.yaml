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
  - name: Fall
    when: {type: defeat}
    do:
      - {type: spawn, actor: explorer fallen}
