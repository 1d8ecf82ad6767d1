format: 1
sprite: shrine
parts:
  - {type: solid}
  - {type: checkpoint}
states:
  - {name: dark, animation: dark}
  - {name: lit, animation: lit}
rules:
  - when: {type: touch}
    do:
      - {type: state, state: lit}
      - {type: heal, amount: 5}
      - {type: sound, sound: treasure}
      - {type: particles, color: 11}
    rest: 1000
    name: Heal the hero
