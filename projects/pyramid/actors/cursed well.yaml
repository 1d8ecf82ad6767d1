format: 1
sprite: cursed well
rules:
  - name: "Raise another mummy, up to ten"
    when: {type: timer, ms: 20000}
    if:
      - {type: count, who: tag:mummy, op: "<", value: 10}
    do:
      - {type: spawn, actor: mummy rising}
