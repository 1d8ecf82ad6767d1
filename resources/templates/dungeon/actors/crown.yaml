format: 1
sprite: crown
rules:
  - when: {type: touch}
    do:
      - {type: sound, sound: treasure}
      - {type: remove}
      - {type: open, screen: the end}
    name: Win the game
