format: 1
sprite: cursed well
rules:
  - when: {type: timer, ms: 25000}
    if:
      - {type: count, who: tag:mummy, op: "<", value: 8}
    do:
      - {type: spawn, actor: mummy}
      - {type: sound, sound: groan}
    name: "Raise another mummy, up to eight"
