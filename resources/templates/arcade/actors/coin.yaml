format: 1
sprite: coin
parts:
  - {type: pickup, variable: coins}
rules:
  - name: Sparkle
    when: {type: touch}
    do:
      - {type: spawn, actor: puff}
      - {type: sound, sound: coin}
