format: 1
sprite: cursed well
rules:
  - name: "Raise another mummy, up to eight"
    when: {type: timer, ms: 25000}
    if:
      - {type: count, who: tag:mummy, op: "<", value: 8}
    do:
      - {type: spawn, actor: mummy rising}
